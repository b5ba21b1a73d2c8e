package com.spawnite.wiki.internal.expression;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A filter, a test or a function.
 *
 * @param parameters the names of its arguments; empty where it takes any number of them
 * @param required how many of them must be given
 */
public record Builtin(List<String> parameters, int required, Body body) {

  /** What it does. A function has no input. */
  public interface Body {
    @Nullable Object apply(@Nullable Object input, List<@Nullable Object> arguments);
  }

  /** Returns a function of texts, which gives nothing where one of them is nothing. */
  public static Builtin ofTexts(
      List<String> parameters, Function<List<String>, @Nullable Object> body) {
    return new Builtin(
        parameters,
        parameters.size(),
        (input, arguments) ->
            arguments.stream().anyMatch(Objects::isNull)
                ? null
                : body.apply(arguments.stream().map(Operands::text).toList()));
  }
}
