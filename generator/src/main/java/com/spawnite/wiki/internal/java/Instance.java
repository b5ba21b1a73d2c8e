package com.spawnite.wiki.internal.java;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * What the source states of one object. It follows the constructors and initialisers in Java's
 * order, and takes their plain assignments. A field that any other code there may change is
 * unknown.
 */
final class Instance {
  private static final Object UNKNOWN = Evaluator.Blank.UNKNOWN;

  /** The fields' values by their elements, or by name where a field's class is missing. */
  final Map<Object, Object> fields = new LinkedHashMap<>();

  final Map<String, Object> arguments = new LinkedHashMap<>();

  /** The bodies of its classes, from the farthest supertype to its own. */
  final Map<ClassTree, Frame> bodies = new LinkedHashMap<>();

  private final Compilation java;
  private final Evaluator evaluator;
  private final Set<Tree> entered = new HashSet<>();

  /**
   * Constructs an object.
   *
   * @param given the arguments, or null where the source does not say how it is made
   * @param body that of an anonymous class, which is written in {@code site}
   */
  Instance(
      Compilation java,
      Evaluator evaluator,
      @Nullable TypeElement type,
      @Nullable List<Object> given,
      @Nullable ClassTree body,
      TypeElement site) {
    this.java = java;
    this.evaluator = evaluator;
    Deque<TypeElement> classes = new ArrayDeque<>();
    if (type != null) {
      classes.push(type);
      java.supertypesOf(type).forEach(classes::push);
    }
    for (TypeElement owner : classes) {
      if (java.treeOf(owner) instanceof ClassTree tree) {
        bodies.put(tree, new Frame(owner, owner));
      }
    }
    if (body != null) {
      bodies.put(body, new Frame(type, site));
    }
    construct(type, given);
    if (body != null) {
      initialise(body);
    }
  }

  private void construct(@Nullable Element element, @Nullable List<Object> given) {
    if (!(element instanceof TypeElement type) || !(java.treeOf(type) instanceof ClassTree body)) {
      return;
    }
    List<ExecutableElement> all = ElementFilter.constructorsIn(type.getEnclosedElements());
    List<ExecutableElement> fitting =
        all.stream()
            .filter(one -> all.size() == 1 || fits(one, given == null ? List.of() : given))
            .toList();
    if (fitting.size() != 1
        || !(java.treeOf(fitting.get(0)) instanceof MethodTree tree)
        || !entered.add(tree)) {
      constructSomehow(type);
      return;
    }
    Frame frame = new Frame(type, type);
    bind(fitting.get(0), given, frame);
    Set<String> parameters = new LinkedHashSet<>(frame.locals.keySet());
    List<? extends StatementTree> statements =
        tree.getBody() == null ? List.of() : tree.getBody().getStatements();
    int call =
        IntStream.range(0, statements.size())
            .filter(i -> delegation(statements.get(i)) != null)
            .findFirst()
            .orElse(-1);
    MethodInvocationTree first = call < 0 ? null : delegation(statements.get(call));
    frame.execute(statements.subList(0, Math.max(0, call)));
    boolean isToOwn = first != null && first.getMethodSelect().toString().equals("this");
    construct(
        isToOwn ? type : java.types.asElement(type.getSuperclass()),
        first == null ? List.of() : first.getArguments().stream().map(frame::value).toList());
    if (!isToOwn) {
      initialise(body);
    }
    frame.execute(statements.subList(call + 1, statements.size()));
    parameters.forEach(name -> arguments.put(name, requireNonNull(frame.locals.get(name))));
  }

  /**
   * Without knowing the constructor, only what the initialisers say and no constructor changes is
   * known.
   */
  private void constructSomehow(@Nullable Element element) {
    if (element instanceof TypeElement type && java.treeOf(type) instanceof ClassTree body) {
      constructSomehow(java.types.asElement(type.getSuperclass()));
      initialise(body);
      ElementFilter.constructorsIn(type.getEnclosedElements())
          .forEach(one -> new Frame(type, type).forget(java.treeOf(one), new HashSet<>()));
    }
  }

  private static @Nullable MethodInvocationTree delegation(StatementTree statement) {
    return statement instanceof ExpressionStatementTree line
            && line.getExpression() instanceof MethodInvocationTree call
            && call.getMethodSelect().toString().matches("this|super")
        ? call
        : null;
  }

  private static boolean fits(ExecutableElement constructor, List<Object> given) {
    int fixed = constructor.getParameters().size() - (constructor.isVarArgs() ? 1 : 0);
    return (constructor.isVarArgs() ? given.size() >= fixed : given.size() == fixed)
        && IntStream.range(0, fixed)
            .allMatch(
                i -> {
                  Object value = given.get(i);
                  TypeMirror type = constructor.getParameters().get(i).asType();
                  return value == UNKNOWN
                      || value instanceof Element
                      || switch (type.getKind()) {
                        case BOOLEAN -> value instanceof Boolean;
                        case FLOAT, DOUBLE -> value instanceof Number;
                        case BYTE, SHORT, CHAR, INT, LONG ->
                            value instanceof Integer
                                || value instanceof Long
                                || value instanceof Character;
                        default ->
                            !(value instanceof Number || value instanceof Boolean)
                                || type.toString().matches("java\\.lang\\.(?!String).*|\\w+");
                      };
                });
  }

  private static void bind(
      ExecutableElement constructor, @Nullable List<Object> given, Frame frame) {
    List<? extends VariableElement> parameters = constructor.getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      Object value = given == null || i >= given.size() ? UNKNOWN : given.get(i);
      if (given != null
          && constructor.isVarArgs()
          && i == parameters.size() - 1
          && i <= given.size()
          && !(value instanceof List<?>)) {
        value = Evaluator.list(given.subList(i, given.size()));
      }
      frame.declare(
          parameters.get(i).getSimpleName().toString(),
          parameters.get(i).asType().toString(),
          value);
    }
  }

  private void initialise(ClassTree body) {
    Frame frame = requireNonNull(bodies.get(body));
    for (Tree member : body.getMembers()) {
      if (member instanceof VariableTree field
          && field.getInitializer() != null
          && !isStatic(frame.keyOf(field.getName().toString()))) {
        frame.set(frame.keyOf(field.getName().toString()), frame.value(field.getInitializer()));
      } else if (member instanceof BlockTree block && !block.isStatic()) {
        new Frame(frame.owner, frame.site).execute(block.getStatements());
      }
    }
  }

  private static boolean isStatic(@Nullable Object key) {
    return key instanceof Element field && field.getModifiers().contains(Modifier.STATIC);
  }

  /** Code of one class, with its local variables. */
  final class Frame implements Evaluator.Scope {
    private final @Nullable TypeElement owner;
    private final TypeElement site;
    private final Map<String, Object> locals = new LinkedHashMap<>();
    private final Map<String, String> localTypes = new HashMap<>();

    private Frame(@Nullable TypeElement owner, TypeElement site) {
      this.owner = owner;
      this.site = site;
    }

    @Override
    public TypeElement type() {
      return site;
    }

    private Object value(Tree expression) {
      return evaluator.value(expression, this);
    }

    private void declare(String name, String type, Object value) {
      locals.put(name, Arithmetic.cast(value, type));
      localTypes.put(name, type);
    }

    private Object keyOf(String name) {
      VariableElement field = owner == null ? null : evaluator.fieldOf(owner, name);
      return field == null ? name : field;
    }

    /**
     * Returns the key of the field that {@code x} or {@code this.x} names, or null for any other
     * expression.
     */
    @Nullable Object fieldNamedBy(Tree tree) {
      if (tree instanceof MemberSelectTree select
          && select.getExpression() instanceof IdentifierTree self
          && self.toString().matches("this|super")) {
        return keyOf(select.getIdentifier().toString());
      }
      return tree instanceof IdentifierTree && !locals.containsKey(tree.toString())
          ? keyOf(tree.toString())
          : null;
    }

    @Override
    public @Nullable Object variable(Tree name) {
      Object key = fieldNamedBy(name);
      if (key instanceof VariableElement field) {
        return isStatic(field) ? evaluator.valueOf(field) : fields.getOrDefault(key, UNKNOWN);
      }
      return key != null
          ? fields.get(key)
          : name instanceof IdentifierTree ? locals.get(name.toString()) : null;
    }

    private Object set(Object key, Object value) {
      Object stored =
          key instanceof Element field ? Arithmetic.cast(value, field.asType().toString()) : value;
      if (!isStatic(key)) {
        fields.put(key, stored);
      }
      return stored;
    }

    private Object assign(Tree target, Object value) {
      Object key = fieldNamedBy(target);
      if (key != null) {
        return set(key, value);
      }
      if (target instanceof ArrayAccessTree item) {
        assign(item.getExpression(), UNKNOWN);
      }
      return Objects.requireNonNullElse(
          locals.computeIfPresent(
              target.toString(),
              (name, old) -> Arithmetic.cast(value, localTypes.getOrDefault(name, ""))),
          UNKNOWN);
    }

    @Override
    public Object run(Tree expression) {
      if (expression instanceof AssignmentTree assignment) {
        return assign(assignment.getVariable(), value(assignment.getExpression()));
      }
      if (expression instanceof CompoundAssignmentTree update) {
        Tree.Kind operator = Tree.Kind.valueOf(update.getKind().name().replace("_ASSIGNMENT", ""));
        return assign(
            update.getVariable(),
            Arithmetic.apply(operator, value(update.getVariable()), value(update.getExpression())));
      }
      forget(expression, new HashSet<>());
      return UNKNOWN;
    }

    private void execute(List<? extends StatementTree> statements) {
      boolean mayHaveEnded = false;
      for (StatementTree statement : statements) {
        if (statement instanceof VariableTree local) {
          declare(
              local.getName().toString(),
              String.valueOf(local.getType()),
              local.getInitializer() == null ? UNKNOWN : value(local.getInitializer()));
        } else if (statement instanceof ExpressionStatementTree line && !mayHaveEnded) {
          value(line.getExpression());
        } else {
          forget(statement, new HashSet<>());
          mayHaveEnded |= statement.toString().contains("return;");
        }
      }
    }

    /** Marks as unknown all that some code may change, also through the object's own methods. */
    private void forget(@Nullable Tree code, Set<Name> called) {
      Changes.scan(
          code,
          target -> {
            if (!(fieldNamedBy(target) instanceof String name) || fields.containsKey(name)) {
              assign(target, UNKNOWN);
            }
          },
          receiver -> {
            if (variable(receiver) instanceof List<?>) {
              assign(receiver, UNKNOWN);
            }
          },
          method -> {
            if (called.add(method)) {
              bodies.forEach(
                  (body, frame) ->
                      body.getMembers().stream()
                          .filter(
                              member ->
                                  member instanceof MethodTree tree
                                      && tree.getName().equals(method))
                          .forEach(member -> frame.forget(member, called)));
            }
          });
    }
  }
}
