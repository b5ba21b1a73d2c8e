package com.spawnite.wiki.internal.expression;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.expression.Expression.Term;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import io.pebbletemplates.pebble.PebbleEngine;
import io.pebbletemplates.pebble.error.PebbleException;
import io.pebbletemplates.pebble.extension.ExtensionRegistry;
import io.pebbletemplates.pebble.lexer.LexerImpl;
import io.pebbletemplates.pebble.lexer.Token;
import io.pebbletemplates.pebble.lexer.TokenStream;
import io.pebbletemplates.pebble.node.ArgumentsNode;
import io.pebbletemplates.pebble.node.BodyNode;
import io.pebbletemplates.pebble.node.NamedArgumentNode;
import io.pebbletemplates.pebble.node.Node;
import io.pebbletemplates.pebble.node.PrintNode;
import io.pebbletemplates.pebble.node.TestInvocationExpression;
import io.pebbletemplates.pebble.node.TextNode;
import io.pebbletemplates.pebble.node.expression.AndExpression;
import io.pebbletemplates.pebble.node.expression.ArrayExpression;
import io.pebbletemplates.pebble.node.expression.BinaryExpression;
import io.pebbletemplates.pebble.node.expression.ContextVariableExpression;
import io.pebbletemplates.pebble.node.expression.FilterInvocationExpression;
import io.pebbletemplates.pebble.node.expression.FunctionOrMacroInvocationExpression;
import io.pebbletemplates.pebble.node.expression.GetAttributeExpression;
import io.pebbletemplates.pebble.node.expression.LiteralBigDecimalExpression;
import io.pebbletemplates.pebble.node.expression.LiteralBooleanExpression;
import io.pebbletemplates.pebble.node.expression.LiteralLongExpression;
import io.pebbletemplates.pebble.node.expression.LiteralNullExpression;
import io.pebbletemplates.pebble.node.expression.LiteralStringExpression;
import io.pebbletemplates.pebble.node.expression.MapExpression;
import io.pebbletemplates.pebble.node.expression.NegativeTestExpression;
import io.pebbletemplates.pebble.node.expression.OrExpression;
import io.pebbletemplates.pebble.node.expression.TernaryExpression;
import io.pebbletemplates.pebble.node.expression.UnaryExpression;
import io.pebbletemplates.pebble.node.expression.UnaryMinusExpression;
import io.pebbletemplates.pebble.node.expression.UnaryNotExpression;
import io.pebbletemplates.pebble.parser.ParserImpl;
import io.pebbletemplates.pebble.parser.ParserOptions;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compiles expressions. Pebble parses them but does not run them: each node that is known here
 * becomes a function on plain values, and any other is refused. So none can reach Java or a file.
 */
public final class ExpressionCompiler {
  private static final int LONGEST = 10_000;

  private final PebbleEngine engine = new PebbleEngine.Builder().newLineTrimming(false).build();
  private final Budget budget;
  private final Operators operators;
  private final Builtins builtins;
  private final Map<String, Builtin> functions;

  /** The paths that the expression which is being compiled reads. */
  private Set<List<String>> paths = new LinkedHashSet<>();

  public ExpressionCompiler(Map<String, Builtin> moreFunctions, Budget budget, Locale locale) {
    this.budget = budget;
    this.operators = new Operators(budget);
    this.builtins = new Builtins(engine, operators, budget, locale);
    this.functions = new HashMap<>(builtins.functions());
    functions.putAll(moreFunctions);
  }

  /** Compiles a text, or throws an {@link ExpressionException}. */
  public Expression compile(String text) {
    if (text.length() > LONGEST) {
      throw new ExpressionException(
          "it is longer than " + Words.count(LONGEST, "character"),
          "split it into steps under set");
    }
    paths = new LinkedHashSet<>();
    try {
      List<Term> parts =
          parse(text.strip(), List.of(), new ArrayList<>()).getChildren().stream()
              .map(this::term)
              .toList();
      return new Expression(parts.size() == 1 ? parts.get(0) : joined(parts), paths, budget);
    } catch (StackOverflowError e) {
      throw new ExpressionException("it nests too deep", "split it into steps under set");
    }
  }

  /**
   * Parses a text that may have these tags.
   *
   * @param lines receives the line of each token, at the position that a node gives as its line
   */
  BodyNode parse(String text, List<String> tags, List<Integer> lines) {
    ExtensionRegistry known = engine.getExtensionRegistry();
    var unary = known.getUnaryOperators();
    var binary = known.getBinaryOperators();
    boolean isLexed = false;
    try {
      LexerImpl lexer = new LexerImpl(engine.getSyntax(), unary.values(), binary.values());
      TokenStream tokens = lexer.tokenize(new StringReader(text), "");
      isLexed = true;
      // Pebble forgets the order of an object's keys, so each token's line is made its position.
      boolean startsTag = false;
      for (Token token : tokens.getTokens()) {
        lines.add(token.getLineNumber());
        token.setLineNumber(lines.size() - 1);
        if (startsTag && !tags.contains(tagOf(token))) {
          String hint =
              tags.isEmpty()
                  ? "write a choice as {{ a ? b : c }}"
                  : "the tags are " + String.join(", ", tags);
          throw new ExpressionException("it has the tag {% " + token.getValue() + " %}", hint)
              .on(lines.get(lines.size() - 1));
        }
        startsTag = token.test(Token.Type.EXECUTE_START);
      }
      ParserOptions options = new ParserOptions().setLiteralNumbersAsBigDecimals(true);
      return new ParserImpl(unary, binary, known.getTokenParsers(), options)
          .parse(tokens)
          .getBody();
    } catch (ExpressionException e) {
      throw e;
    } catch (RuntimeException e) {
      PebbleException pebble = e instanceof PebbleException own ? own : null;
      String said = pebble == null ? "it cannot be parsed" : pebble.getPebbleMessage();
      int line = pebble == null ? 0 : requireNonNullElse(pebble.getLineNumber(), 0);
      throw new ExpressionException(
              said.contains("\"PRINT_END\" of value")
                  ? "it ends too early"
                  : said.replaceFirst("\\.$", ""),
              "check its brackets and quotes; a key that is no plain word is read as _record['a-b']")
          .on(isLexed ? lines.get(Math.min(line, lines.size() - 1)) : line);
    }
  }

  /** Returns the tag that a word opens, continues or ends. */
  private static String tagOf(Token word) {
    String tag = String.valueOf(word.getValue()).replaceFirst("^end|^else(if)?$", "");
    return tag.isEmpty() ? "if" : tag;
  }

  /** Like a pattern, a text with expressions in it is nothing where one of them is nothing. */
  private Term joined(List<Term> parts) {
    return scope -> {
      StringBuilder out = new StringBuilder();
      for (Term part : parts) {
        Object value = part.value(scope);
        if (value == null) {
          return null;
        }
        budget.spendOnText(out.append(Operands.text(value)).length());
      }
      return out.toString();
    };
  }

  Term term(Node node) {
    if (node instanceof PrintNode print) {
      return term(print.getExpression());
    } else if (node instanceof TextNode text) {
      return constant(new String(text.getData()));
    } else if (node instanceof LiteralStringExpression text) {
      return constant(text.getValue());
    } else if (node instanceof LiteralBigDecimalExpression number) {
      return constant(Operands.bounded(number.getValue()));
    } else if (node instanceof LiteralLongExpression number) {
      return constant(BigDecimal.valueOf(number.getValue()));
    } else if (node instanceof LiteralBooleanExpression flag) {
      return constant(flag.getValue());
    } else if (node instanceof LiteralNullExpression) {
      return constant(null);
    } else if (node instanceof ContextVariableExpression variable) {
      String name = variable.getName();
      paths.add(List.of(name));
      return scope -> scope.get(name);
    } else if (node instanceof GetAttributeExpression read && read.getArgumentsNode() == null) {
      Stream.ofNullable(pathOf(read)).forEach(paths::add);
      return apply(
          operators::attribute, term(read.getNode()), term(read.getAttributeNameExpression()));
    } else if (node instanceof ArrayExpression list) {
      List<Term> items = list.getValues().stream().map(this::term).toList();
      return scope -> values(items, scope);
    } else if (node instanceof MapExpression object) {
      return object(object);
    } else if (node instanceof TernaryExpression choice) {
      Term test = term(choice.getExpression1());
      Term then = term(choice.getExpression2());
      Term otherwise = term(choice.getExpression3());
      return scope -> (Operands.isTrue(test.value(scope)) ? then : otherwise).value(scope);
    } else if (node instanceof FunctionOrMacroInvocationExpression call) {
      return call(
          "function", functions, call.getFunctionName(), constant(null), call.getArguments());
    } else if (node instanceof UnaryExpression unary) {
      return unary(unary);
    } else if (node instanceof BinaryExpression<?> binary) {
      return binary(binary);
    }
    throw refused();
  }

  private static ExpressionException refused() {
    return new ExpressionException(
        "it calls a method or a template, which an expression cannot do",
        "use a filter, as in name | upper");
  }

  private static Term constant(@Nullable Object value) {
    return scope -> value;
  }

  private static Term apply(Operators.Operator operator, Term left, Term right) {
    return scope -> operator.apply(left.value(scope), right.value(scope));
  }

  private static Term not(Term operand) {
    return scope -> !Operands.isTrue(operand.value(scope));
  }

  private static List<@Nullable Object> values(List<Term> terms, LazyObject scope) {
    List<@Nullable Object> values = new ArrayList<>(terms.size());
    terms.forEach(term -> values.add(Operands.plain(term.value(scope))));
    return values;
  }

  private Term object(MapExpression node) {
    List<Term> pairs =
        node.getEntries().entrySet().stream()
            .sorted(Comparator.comparingInt(pair -> pair.getKey().getLineNumber()))
            .flatMap(pair -> Stream.of(term(pair.getKey()), term(pair.getValue())))
            .toList();
    return scope -> {
      List<@Nullable Object> values = values(pairs, scope);
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      for (int i = 0; i < values.size(); i += 2) {
        if (values.get(i) != null && values.get(i + 1) != null) {
          object.put(Operands.text(values.get(i)), values.get(i + 1));
        }
      }
      return object;
    };
  }

  private Term unary(UnaryExpression node) {
    Term operand = term(node.getChildExpression());
    if (node instanceof UnaryNotExpression) {
      return not(operand);
    }
    boolean negates = node instanceof UnaryMinusExpression;
    return scope -> {
      BigDecimal number = Operands.number(operand.value(scope));
      return number != null && negates ? number.negate() : number;
    };
  }

  private Term binary(BinaryExpression<?> node) {
    Term left = term(node.getLeftExpression());
    if (node.getRightExpression() instanceof FilterInvocationExpression filter) {
      return call("filter", builtins.filters(), filter.getFilterName(), left, filter.getArgs());
    }
    if (node.getRightExpression() instanceof TestInvocationExpression test) {
      Term holds = call("test", builtins.tests(), test.getTestName(), left, test.getArgs());
      return node instanceof NegativeTestExpression ? not(holds) : holds;
    }
    Term right = term(node.getRightExpression());
    if (node instanceof AndExpression) {
      return scope -> Operands.isTrue(left.value(scope)) && Operands.isTrue(right.value(scope));
    }
    if (node instanceof OrExpression) {
      return scope -> Operands.isTrue(left.value(scope)) || Operands.isTrue(right.value(scope));
    }
    Operators.Operator operator = operators.of(node);
    if (operator == null) {
      throw refused();
    }
    return apply(operator, left, right);
  }

  private Term call(
      String what, Map<String, Builtin> known, String name, Term input, ArgumentsNode given) {
    Builtin builtin = known.get(name);
    if (builtin == null) {
      Set<String> names = new TreeSet<>(known.keySet());
      throw new ExpressionException(
          "there is no " + what + " \"" + name + "\"",
          new Nearest(names).hint(name, "there are " + String.join(", ", names)));
    }
    List<Term> arguments = arguments(name, builtin, given);
    if (name.equals("default")) {
      // Its argument may fail, or close a cycle, just where it is not needed.
      return scope -> {
        Object value = input.value(scope);
        return Operands.isEmpty(value)
            ? builtin.body().apply(value, values(arguments, scope))
            : value;
      };
    }
    return scope -> builtin.body().apply(input.value(scope), values(arguments, scope));
  }

  /** Returns a term for each parameter, in their order. */
  private List<Term> arguments(String name, Builtin builtin, ArgumentsNode given) {
    List<String> parameters = builtin.parameters();
    List<Term> terms = new ArrayList<>();
    if (given.getPositionalArgs() != null) {
      given.getPositionalArgs().forEach(argument -> terms.add(term(argument.getValueExpression())));
    }
    List<NamedArgumentNode> named = Objects.requireNonNullElse(given.getNamedArgs(), List.of());
    if (terms.size() + named.size() < builtin.required()
        || (!parameters.isEmpty() && terms.size() > parameters.size())
        || !named.stream().allMatch(argument -> parameters.contains(argument.getName()))) {
      throw new ExpressionException(
          name + " has the wrong arguments",
          "write " + name + "(" + String.join(", ", parameters) + ")");
    }
    while (terms.size() < parameters.size()) {
      terms.add(constant(null));
    }
    for (NamedArgumentNode argument : named) {
      terms.set(parameters.indexOf(argument.getName()), term(argument.getValueExpression()));
    }
    return terms;
  }

  /** Returns the keys of {@code a.b['c']}, or null where one of them is worked out. */
  private static @Nullable List<String> pathOf(Node node) {
    if (node instanceof GetAttributeExpression read
        && read.getAttributeNameExpression() instanceof LiteralStringExpression key) {
      List<String> owner = pathOf(read.getNode());
      return owner == null
          ? null
          : Stream.concat(owner.stream(), Stream.of(key.getValue())).toList();
    }
    return node instanceof ContextVariableExpression variable ? List.of(variable.getName()) : null;
  }
}
