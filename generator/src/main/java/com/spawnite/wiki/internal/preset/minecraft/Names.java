package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts ids and text components into the words of one language, as the game does. */
record Names(Function<String, @Nullable String> texts, Messages messages) {
  private static final Pattern ARGUMENT = Pattern.compile("%(?:(\\d{1,2})\\$)?([sd%])");

  String word(String key, Object... values) {
    return messages.get("minecraft." + key, values);
  }

  /** Returns the site's word for an id or a key, or else the key itself in words. */
  String label(String key) {
    String path = Packs.pathOf(key);
    return messages.getOrElse(
        "minecraft." + path.replace('_', '-'), messages.label(Words.title(path)));
  }

  /** Returns the name that the texts give an item, a block or a fluid. */
  @Nullable String given(String id) {
    String rest = id.replace(':', '.').replace('/', '.');
    String text =
        Firsts.of(
            List.of("item.", "block.", "fluid_type.", "fluid."),
            start -> texts.apply(start + rest));
    return text == null ? null : format(text, List.of());
  }

  String item(String id) {
    return Objects.requireNonNullElse(given(id), Words.ofName(id));
  }

  /** Reads a text component: a text, a list, or an object with a text or a translation. */
  String component(@Nullable Object value) {
    if (value instanceof List<?> parts) {
      return parts.stream().map(this::component).collect(Collectors.joining());
    }
    if (!(value instanceof Map<?, ?> fields)) {
      return Objects.toString(value, "").replaceAll("§.", "");
    }
    Object own =
        Objects.requireNonNullElse(fields.get("text"), Objects.toString(fields.get("keybind"), ""));
    if (fields.get("translate") instanceof String key) {
      String pattern =
          Objects.requireNonNullElse(
              texts.apply(key), Objects.toString(fields.get("fallback"), key));
      own = format(pattern, Values.list(fields.get("with")));
    }
    return component(own) + component(fields.get("extra"));
  }

  /** An argument that only the running game has is shown as an ellipsis. */
  private String format(String pattern, List<@Nullable Object> arguments) {
    int[] next = {0};
    return ARGUMENT
        .matcher(pattern.replaceAll("§.", ""))
        .replaceAll(
            found -> {
              if (found.group(2).equals("%")) {
                return "%";
              }
              int index = found.group(1) == null ? next[0]++ : Integer.parseInt(found.group(1)) - 1;
              return index >= 0 && index < arguments.size()
                  ? Matcher.quoteReplacement(component(arguments.get(index)))
                  : "…";
            });
  }
}
