package com.spawnite.wiki.internal.expression;

import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Plain;
import io.pebbletemplates.pebble.node.AbstractRenderableNode;
import io.pebbletemplates.pebble.node.BodyNode;
import io.pebbletemplates.pebble.node.ForNode;
import io.pebbletemplates.pebble.node.IfNode;
import io.pebbletemplates.pebble.node.Node;
import io.pebbletemplates.pebble.node.PrintNode;
import io.pebbletemplates.pebble.node.SetNode;
import io.pebbletemplates.pebble.node.expression.FilterExpression;
import io.pebbletemplates.pebble.node.expression.FilterInvocationExpression;
import io.pebbletemplates.pebble.node.expression.LiteralStringExpression;
import io.pebbletemplates.pebble.node.expression.TernaryExpression;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles templates, whose expressions are those of {@code wiki.yml} and as tightly bounded. */
public final class TemplateCompiler {
  private static final List<String> TAGS = List.of("if", "for", "set");

  private final ExpressionCompiler expressions;
  private final Budget budget = new Budget();
  private List<Integer> lines = List.of();

  /** Makes a compiler whose templates can read the site's messages. */
  public TemplateCompiler(Messages messages) {
    Map<String, Builtin> functions =
        Map.of("message", Builtin.ofTexts(List.of("key"), args -> messages.find(args.get(0))));
    expressions =
        new ExpressionCompiler(functions, budget, Locale.forLanguageTag(messages.language().tag()));
  }

  /** Compiles a text, or throws an {@link ExpressionException}. */
  public Template compile(String text) {
    lines = new ArrayList<>();
    try {
      return new Template(statement(expressions.parse(text, TAGS, lines)), budget);
    } catch (StackOverflowError e) {
      throw new ExpressionException("it nests too deep", "make it flatter");
    }
  }

  private Template.Statement statement(@Nullable Node node) {
    if (node == null) {
      return run -> {};
    }
    if (node instanceof BodyNode body) {
      List<Template.Statement> all = body.getChildren().stream().map(this::statement).toList();
      return run -> all.forEach(one -> one.run(run));
    }
    int line = lines.get(((AbstractRenderableNode) node).getLineNumber());
    try {
      Template.Statement statement = tagOrText(node);
      return run -> {
        try {
          budget.spend(Budget.STEPS_PER_VALUE);
          statement.run(run);
        } catch (ExpressionException e) {
          throw e.on(line);
        }
      };
    } catch (ExpressionException e) {
      throw e.on(line);
    }
  }

  private Template.Statement tagOrText(Node node) {
    if (node instanceof IfNode choice) {
      Template.Statement rest = statement(choice.getElseBody());
      for (int i = choice.getConditionsWithBodies().size() - 1; i >= 0; i--) {
        Expression.Term test = expressions.term(choice.getConditionsWithBodies().get(i).getLeft());
        Template.Statement then = statement(choice.getConditionsWithBodies().get(i).getRight());
        Template.Statement otherwise = rest;
        rest = run -> (Operands.isTrue(test.value(run)) ? then : otherwise).run(run);
      }
      return rest;
    }
    if (node instanceof ForNode loop) {
      return loop(loop);
    }
    if (node instanceof SetNode set) {
      Expression.Term value = expressions.term(set.getValue());
      return run -> run.variables.put(set.getName(), value.value(run));
    }
    Expression.Term value = expressions.term(node);
    boolean isMarkup = !(node instanceof PrintNode print) || isMarkup(print.getExpression());
    return run -> run.print(Operands.plain(value.value(run)), isMarkup);
  }

  /** As in Pebble, a text that the template spells out is not escaped. */
  private static boolean isMarkup(Node printed) {
    if (printed instanceof TernaryExpression choice) {
      return isMarkup(choice.getExpression2()) && isMarkup(choice.getExpression3());
    }
    return printed instanceof LiteralStringExpression
        || (printed instanceof FilterExpression filtered
            && filtered.getRightExpression() instanceof FilterInvocationExpression filter
            && filter.getFilterName().matches("raw|escape"));
  }

  private Template.Statement loop(ForNode loop) {
    Expression.Term over = expressions.term(loop.getIterable());
    Template.Statement body = statement(loop.getBody());
    Template.Statement otherwise = statement(loop.getElseBody());
    String name = loop.getIterationVariable();
    return run -> {
      Object whole = Operands.plain(over.value(run));
      List<?> items = whole instanceof Map<?, ?> map ? pairs(map) : Operands.items(whole);
      Object outerItem = run.get(name);
      Object outerLoop = run.get("loop");
      for (int i = 0; i < items.size(); i++) {
        budget.spend(Budget.STEPS_PER_VALUE);
        run.variables.put(name, items.get(i));
        run.variables.put("loop", position(i, items.size()));
        body.run(run);
      }
      run.variables.put(name, outerItem);
      run.variables.put("loop", outerLoop);
      if (items.isEmpty()) {
        otherwise.run(run);
      }
    };
  }

  private static List<?> pairs(Map<?, ?> map) {
    return map.entrySet().stream()
        .map(pair -> Plain.object("key", pair.getKey(), "value", pair.getValue()))
        .toList();
  }

  private static Map<String, Object> position(int index, int length) {
    return Map.of(
        "index", BigDecimal.valueOf(index),
        "revindex", BigDecimal.valueOf(length - index - 1L),
        "length", BigDecimal.valueOf(length),
        "first", index == 0,
        "last", index == length - 1);
  }
}
