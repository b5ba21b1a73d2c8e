package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An entry's properties as one line to search: {@code maxStack: 10 · use.cooldownSeconds: 5}. */
final class PropertyText {
  static final int LONGEST = 8000;

  /** Past this, a list of numbers is a height field or the like, which nobody searches. */
  private static final int MOST_NUMBERS = 8;

  private PropertyText() {}

  static String of(Map<String, @Nullable Object> properties, UnaryOperator<String> labels) {
    StringBuilder out = new StringBuilder(128);
    append("", properties, labels, out);
    return out.toString();
  }

  private static void append(
      String path, @Nullable Object value, UnaryOperator<String> labels, StringBuilder out) {
    if (out.length() > LONGEST || value == null) {
      return;
    }
    if (value instanceof Map<?, ?> map && !map.isEmpty()) {
      String prefix = path.isEmpty() ? "" : path + ".";
      for (Map.Entry<?, ?> field : map.entrySet()) {
        append(prefix + field.getKey(), field.getValue(), labels, out);
      }
    } else if (value instanceof List<?> list && !list.isEmpty() && !isBulk(list)) {
      for (Object item : list) {
        append(path, item, labels, out);
      }
    } else {
      out.append(out.isEmpty() ? "" : " · ").append(labels.apply(path));
      String text = Values.text(value);
      if (text != null) {
        out.append(": ").append(text.length() > LONGEST ? text.substring(0, LONGEST) : text);
      }
    }
  }

  private static boolean isBulk(List<?> list) {
    return list.size() > MOST_NUMBERS && (list.get(0) instanceof Number || isBulkRow(list.get(0)));
  }

  private static boolean isBulkRow(@Nullable Object row) {
    return row instanceof List<?> cells && !cells.isEmpty() && cells.get(0) instanceof Number;
  }
}
