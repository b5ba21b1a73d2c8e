package com.spawnite.wiki.internal.expression;

import java.util.ArrayList;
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

  /**
   * Returns a function of texts, which gives nothing where one of them is nothing. Where the last
   * is a list, it gives a list of what it finds for each item.
   */
  public static Builtin ofTexts(
      List<String> parameters, Function<List<String>, @Nullable Object> body) {
    return new Builtin(parameters, parameters.size(), (input, arguments) -> call(body, arguments));
  }

  private static @Nullable Object call(
      Function<List<String>, @Nullable Object> body, List<@Nullable Object> arguments) {
    int last = arguments.size() - 1;
    if (arguments.get(last) instanceof List<?> items) {
      List<@Nullable Object> one = new ArrayList<>(arguments);
      List<Object> found = new ArrayList<>();
      for (Object item : items) {
        one.set(last, item);
        Object value = Operands.plain(call(body, one));
        if (value != null) {
          found.add(value);
        }
      }
      return found;
    }
    return arguments.stream().anyMatch(Objects::isNull)
        ? null
        : body.apply(arguments.stream().map(Operands::text).toList());
  }
}
