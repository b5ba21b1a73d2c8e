package com.spawnite.wiki.internal.value;

import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@linkplain Values plain values} as JSON that is also safe as the text of a script. */
public final class Json {
  private Json() {}

  public static String compact(@Nullable Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out, -1);
    return out.toString();
  }

  public static String pretty(@Nullable Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out, 0);
    return out.toString();
  }

  public static void quote(String text, StringBuilder out) {
    out.append('"');
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\' || c == '<' || c == '\u2028' || c == '\u2029') {
        out.append(text, copied, i).append(escape(c));
        copied = i + 1;
      }
    }
    out.append(copied == 0 ? text : text.substring(copied)).append('"');
  }

  private static String escape(char c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\n' -> "\\n";
      case '\t' -> "\\t";
      default -> "\\u" + HexFormat.of().toHexDigits(c);
    };
  }

  /** Writes one value; a negative depth means no white space. */
  private static void write(@Nullable Object value, StringBuilder out, int depth) {
    int inner = depth < 0 ? depth : depth + 1;
    if (value instanceof Map<?, ?> map) {
      out.append('{');
      for (Map.Entry<?, ?> field : map.entrySet()) {
        newLine(out, inner);
        quote(String.valueOf(field.getKey()), out);
        out.append(depth < 0 ? ":" : ": ");
        write(field.getValue(), out, inner);
        out.append(',');
      }
      close(out, map.isEmpty(), depth, '}');
    } else if (value instanceof Collection<?> items) {
      out.append('[');
      for (Object item : items) {
        newLine(out, inner);
        write(item, out, inner);
        out.append(',');
      }
      close(out, items.isEmpty(), depth, ']');
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      out.append(value);
    } else {
      quote(value.toString(), out);
    }
  }

  private static void close(StringBuilder out, boolean empty, int depth, char bracket) {
    if (!empty) {
      out.setLength(out.length() - 1);
      newLine(out, depth);
    }
    out.append(bracket);
  }

  private static void newLine(StringBuilder out, int depth) {
    if (depth >= 0) {
      out.append('\n').append("  ".repeat(depth));
    }
  }
}
