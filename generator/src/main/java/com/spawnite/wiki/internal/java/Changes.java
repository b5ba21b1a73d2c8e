package com.spawnite.wiki.internal.java;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import java.util.function.Consumer;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** Finds the places where some code may change a variable. */
final class Changes extends TreeScanner<@Nullable Void, @Nullable Void> {
  private final Consumer<Tree> assigned;
  private final Consumer<Tree> receivers;
  private final Consumer<Name> ownCalls;

  private Changes(Consumer<Tree> assigned, Consumer<Tree> receivers, Consumer<Name> ownCalls) {
    this.assigned = assigned;
    this.receivers = receivers;
    this.ownCalls = ownCalls;
  }

  /**
   * Reads code, but not the classes inside it, which have fields of their own.
   *
   * @param assigned is given each expression that is assigned to
   * @param receivers is given each expression on which a method is called
   * @param ownCalls is given the name of each method that is called on {@code this}
   */
  static void scan(
      @Nullable Tree code,
      Consumer<Tree> assigned,
      Consumer<Tree> receivers,
      Consumer<Name> ownCalls) {
    new Changes(assigned, receivers, ownCalls).scan(code, null);
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree instanceof AssignmentTree assignment) {
      assigned.accept(assignment.getVariable());
    } else if (tree instanceof CompoundAssignmentTree update) {
      assigned.accept(update.getVariable());
    } else if (tree instanceof UnaryTree step && tree.getKind().name().endsWith("CREMENT")) {
      assigned.accept(step.getExpression());
    } else if (tree instanceof MethodInvocationTree call) {
      if (call.getMethodSelect() instanceof IdentifierTree method) {
        ownCalls.accept(method.getName());
      } else if (call.getMethodSelect() instanceof MemberSelectTree method) {
        receivers.accept(method.getExpression());
        if (method.getExpression() instanceof IdentifierTree self
            && self.toString().matches("this|super")) {
          ownCalls.accept(method.getIdentifier());
        }
      }
    }
    return tree instanceof ClassTree || tree instanceof AnnotationTree
        ? null
        : super.scan(tree, null);
  }
}
