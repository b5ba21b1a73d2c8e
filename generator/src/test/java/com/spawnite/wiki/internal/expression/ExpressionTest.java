package com.spawnite.wiki.internal.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private static final String RECORD =
      """
      {"n": 1.10, "name": "Iron Bar", "blank": "", "list": [3, 1, 2], "huge": 1e999,
       "costs": [{"id": "a", "n": 2}, {"id": "b", "n": 0.5}], "stats": {"z": 1, "a": 2}}
      """;

  private record Scope(Map<String, Object> whole) implements LazyObject {
    @Override
    public Object get(String key) {
      return whole.get(key);
    }
  }

  private final Scope scope = new Scope(Values.object(DataFiles.json(RECORD, "", Limits.DEFAULT)));
  private final ExpressionCompiler compiler =
      new ExpressionCompiler(Map.of(), new Budget(), Locale.ENGLISH);

  private Object value(String expression) {
    return compiler.compile("{{ " + expression + " }}").evaluate(scope);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          7 / 2                                  => 3.5
          0.1 + 0.2                              => 0.3
          10 / 3 * 3                             => 10
          1 / 3                                  => 0.3333333333333333
          12345678901234567890 + 1               => 12345678901234567891
          -7 % 4                                 => -3
          n                                      => 1.10
          n == 1.1 and '2' == 2                  => true
          (n * 1.5) | round(1)                   => 1.7
          absent * 2                             => null
          blank + 1                              => null
          absent.deep[0] | upper                 => null
          absent > 1 ? 'a' : 'b'                 => "b"
          not absent and not 0 and not []        => true
          0 | default(5)                         => 0
          n | default(1 / 0)                     => 1.10
          blank | default(name)                  => "Iron Bar"
          name ~ 2 ~ absent                      => "Iron Bar2"
          name | lower | split(' ') | last       => "bar"
          name | match('(\\w+)$')                => "Bar"
          name | replace({'Iron': '$', '$': 1})  => "1 Bar"
          ['+05', 'x' | number, '.5' | number]   => ["+05",null,0.5]
          ['#a', 'b', stats] | match('#(.*)')    => ["a"]
          costs.n | sum                          => 2.5
          costs[1].id                            => "b"
          [list | sort, list | reverse, list]    => [[1,2,3],[2,1,3],[3,1,2]]
          list | slice(1) | join('-')            => "1-2"
          list contains 2.0                      => true
          stats | merge({'y': 3, 'b': 4, 'z': 5}) => {"z":5,"a":2,"y":3,"b":4}
          max(list, n, absent)                   => 3
          1..3                                   => [1,2,3]
          '%03d' | format(7)                     => "007"
          1234.5 | numberformat                  => "1,234.5"
          name | abbreviate(7) | length          => 7
          name.class                             => null
          stats is map and list is not empty     => true
          """)
  void givesItsValue(String expression, String json) {
    assertThat(Json.compact(value(expression))).isEqualTo(json);
  }

  @Test
  void textAroundAnExpressionIsTextOrNothing() {
    assertThat(compiler.compile("{{ n }}{{ 2 }}").evaluate(scope)).isEqualTo("1.102");
    assertThat(compiler.compile("a/{{ absent }}.png").evaluate(scope)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          1 +                                      => ends too early
          name | uper                              => no filter "uper"
          name.getClass()                          => calls a method
          block('a')                               => calls a method
          1 }}{% include 'secret' %}{{ 1           => tag
          name | split                             => wrong arguments
          name * 2                                 => "Iron Bar" is not a number
          1 / (n - 1.1)                            => divides by zero
          huge + 1                                 => digits
          name | match('(')                        => not a regular expression
          range(1, 2000000000)                     => range has more
          range(1, 2, 0)                           => range has more
          '%2000000000s' | format(1)               => wider
          1..9999 | join(1..9999 | join)           => makes a text
          1..40 | join | match('(.*){30}x')        => too many ways
          1..9999 | join | replace({'': 1..999 | join}) => makes a text
          """)
  void saysWhatIsWrong(String expression, String message) {
    assertThatThrownBy(() -> value(expression))
        .isInstanceOf(ExpressionException.class)
        .hasMessageContaining(message);
  }

  /** An expression, and its value by the JDK's arithmetic. The value is null for nothing. */
  record Sum(String text, BigDecimal value) {}

  @Provide
  Arbitrary<Sum> sums() {
    Arbitrary<Sum> leaves =
        Arbitraries.integers()
            .between(-20, 999)
            .map(
                n ->
                    n == 13
                        ? new Sum("absent", null)
                        : new Sum(BigDecimal.valueOf(n, 1).toString(), BigDecimal.valueOf(n, 1)));
    return Arbitraries.recursive(
        () -> leaves,
        parts ->
            Combinators.combine(parts, Arbitraries.of("+", "-", "*"), parts)
                .as(ExpressionTest::sum),
        0,
        3);
  }

  private static Sum sum(Sum a, String sign, Sum b) {
    String text = "(" + a.text() + " " + sign + " " + b.text() + ")";
    if (a.value() == null || b.value() == null) {
      return new Sum(text, null);
    }
    return new Sum(
        text,
        switch (sign) {
          case "+" -> a.value().add(b.value());
          case "-" -> a.value().subtract(b.value());
          default -> a.value().multiply(b.value());
        });
  }

  @Property(seed = "16", tries = 200)
  void arithmeticIsExact(@ForAll("sums") Sum sum) {
    assertThat(value(sum.text()))
        .isEqualTo(
            sum.value() == null
                ? null
                : new Numeral(sum.value().stripTrailingZeros().toPlainString()));
  }

  @Provide
  Arbitrary<List<String>> tokens() {
    Arbitrary<String> operands =
        Arbitraries.of(
            "n name blank list costs stats absent huge 0 2 'a' [] {} true costs.id (".split(" "));
    Arbitrary<String> operators =
        Arbitraries.of(
            ("+ - * / % ~ .. == < contains and ) |first+ |last~ |sum* |sort== |join~ |length- |round+"
                    + " |title~ |reverse+ |number< |abs+ |numberformat~ |slice(1)+ |merge(list)+")
                .split(" "));
    return Combinators.combine(operands, operators).as((a, b) -> a + " " + b).list().ofMaxSize(3);
  }

  @Property(seed = "17", tries = 500)
  void anyExpressionGivesAPlainValueOrAMessage(@ForAll("tokens") List<String> tokens) {
    try {
      String json = Json.compact(value(String.join(" ", tokens) + " n"));
      assertThat(Json.compact(DataFiles.json(json, "", Limits.DEFAULT))).isEqualTo(json);
    } catch (ExpressionException e) {
      assertThat(e.getMessage() + e.hint()).doesNotContain("java.", "Exception");
    }
    assertThat(scope.whole()).isEqualTo(DataFiles.json(RECORD, "", Limits.DEFAULT));
  }
}
