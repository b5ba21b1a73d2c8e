package com.spawnite.wiki.internal.format.toml;

import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.Positions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines of the tables and keys in a TOML file that has already been parsed. Everything
 * inside an inline table or array gets the line of its key.
 */
final class TomlLines {
  private static final Pattern KEY =
      Pattern.compile("\\s*+(?:([\\w-]++)|\"([^\"]*+)\"|'([^']*+)')\\s*+");

  private final int line;
  private final Map<String, TomlLines> children = new HashMap<>(2);

  /** In an array of tables, this is the latest table, to which later headers and keys belong. */
  private @Nullable TomlLines last;

  private TomlLines(int line) {
    this.line = line;
  }

  static TomlLines of(String text) {
    TomlLines root = new TomlLines(0);
    TomlLines table = root;
    String openQuotes = null;
    int number = 0;
    for (String written : text.split("\n")) {
      number++;
      String line = written.strip();
      if (openQuotes != null) {
        openQuotes = line.contains(openQuotes) ? null : openQuotes;
      } else if (line.startsWith("[[")) {
        TomlLines array = root.follow(line.substring(2), ']', number);
        table = array == null ? table : array.append(number);
      } else if (line.startsWith("[")) {
        table = Objects.requireNonNullElse(root.follow(line.substring(1), ']', number), table);
      } else if (table.follow(line, '=', number) != null) {
        openQuotes = leftOpen(line);
      }
    }
    return root;
  }

  /** Gives the value's parts their lines, at any depth. */
  void assignTo(@Nullable Object value) {
    if (value instanceof DataMap map) {
      int index = 0;
      for (Map.Entry<String, @Nullable Object> field : map.entrySet()) {
        assign(field.getKey(), field.getValue(), map.positions, index++);
      }
    } else if (value instanceof DataList list) {
      for (int index = 0; index < list.size(); index++) {
        assign(Integer.toString(index), list.get(index), list.positions, index);
      }
    }
  }

  private void assign(String key, @Nullable Object value, Positions positions, int index) {
    TomlLines child = Objects.requireNonNullElseGet(children.get(key), () -> new TomlLines(line));
    positions.set(index, child.line, 0);
    child.assignTo(value);
  }

  /** Returns the node for the dotted key that starts the text, or null unless the mark follows. */
  private @Nullable TomlLines follow(String text, char mark, int number) {
    Matcher key = KEY.matcher(text);
    TomlLines at = this;
    for (int from = 0; key.region(from, text.length()).lookingAt(); from = key.end() + 1) {
      String name = key.group(key.group(1) != null ? 1 : key.group(2) != null ? 2 : 3);
      TomlLines table = Objects.requireNonNullElse(at.last, at);
      at = table.children.computeIfAbsent(name, absent -> new TomlLines(number));
      if (!text.startsWith(".", key.end())) {
        return text.indexOf(mark, key.end()) == key.end() ? at : null;
      }
    }
    return null;
  }

  private TomlLines append(int number) {
    last = new TomlLines(number);
    children.put(Integer.toString(children.size()), last);
    return last;
  }

  /** Returns the quotes of a string that goes on past this line, or null. */
  private static @Nullable String leftOpen(String line) {
    for (String quotes : List.of("\"\"\"", "'''")) {
      int first = line.indexOf(quotes);
      if (first >= 0) {
        return line.indexOf(quotes, first + quotes.length()) < 0 ? quotes : null;
      }
    }
    return null;
  }
}
