package com.spawnite.wiki.internal.format.properties;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.Scalars;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads Java properties. The JDK parses them, but keeps neither their order nor their lines. */
public final class PropertiesFormat {
  private static final Pattern SPACED_KEY = Pattern.compile("[^\\s=:\\\\]++[ \\t]++[^=:\\n]++=");

  private PropertiesFormat() {}

  public static DataMap read(String text, ParseContext context) {
    Character separator = context.options().separator();
    DataMap map = context.newMap();
    String[] lines = text.split("\n");
    StringBuilder all = new StringBuilder(text.length());
    Deque<Integer> starts = new ArrayDeque<>();
    for (int i = 0; i < lines.length; i++) {
      int line = i + 1;
      StringBuilder whole = new StringBuilder(lines[i].stripLeading());
      if (whole.isEmpty() || whole.charAt(0) == '#' || whole.charAt(0) == '!') {
        continue;
      }
      while (i + 1 < lines.length && isContinued(lines[i])) {
        whole.append('\n').append(lines[++i]);
      }
      String property = whole.toString();
      if (separator != null) {
        property = withWholeKey(property, separator);
      } else if (SPACED_KEY.matcher(property).lookingAt()) {
        context.warnAmbiguous(
            line, "this key ends at its first space, as Java reads it", "separator: \"=\"");
      }
      // The empty line ends a property whose last line asks to be continued.
      all.append(property).append("\n\n");
      starts.add(line);
    }
    Properties inOrder =
        new Properties() {
          @Override
          public synchronized @Nullable Object put(Object key, Object value) {
            context.putLast(map, key.toString(), Scalars.exact(value.toString()), starts.pop(), 0);
            return null;
          }
        };
    try {
      inOrder.load(new StringReader(all.toString()));
    } catch (IllegalArgumentException e) {
      String message = "\\u is not followed by four hexadecimal digits";
      throw context.syntax(starts.pop(), 0, message, "write a backslash as \\\\");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return map;
  }

  private static boolean isContinued(String line) {
    return line.endsWith("\\") && line.replace("\\\\", "").endsWith("\\");
  }

  /** Escapes what would end the key before the separator does. */
  private static String withWholeKey(String property, char separator) {
    StringBuilder key = new StringBuilder();
    int end = 0;
    int filled = 0;
    for (; end < property.length() && property.charAt(end) != separator; end++) {
      char c = property.charAt(end);
      if (c == '\\' && end + 1 < property.length()) {
        key.append(c).append(property.charAt(++end));
      } else {
        (c == ' ' || c == '\t' || c == '=' || c == ':' ? key.append('\\') : key).append(c);
      }
      filled = c == ' ' || c == '\t' ? filled : key.length();
    }
    return key.substring(0, filled)
        + "="
        + property.substring(Math.min(end + 1, property.length()));
  }
}
