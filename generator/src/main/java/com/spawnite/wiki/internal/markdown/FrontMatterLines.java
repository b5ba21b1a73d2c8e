package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Front matter read line by line, as {@code key: value}. Most is no more than that, and needs no
 * YAML parser; and of front matter that is not valid, this still saves what it can.
 */
final class FrontMatterLines {
  private static final String INDICATORS = "\"'[]{}&*!|>%@`#-?:,~";
  private static final Set<String> NULLS = Set.of("null", "Null", "NULL");

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final Map<String, Integer> offsets = new HashMap<>();
  private final String separator;
  private String parent = "";
  private boolean plain = true;
  private @Nullable String unquoted;

  FrontMatterLines(FrontMatterBlock block) {
    separator = block.toml() ? "=" : ":";
    String text = block.text();
    for (int start = 0; start < text.length(); ) {
      int end = Chars.lineEnd(text, start);
      read(text.substring(start, end), block.start() + start);
      start = end + 1;
    }
    plain &= !block.toml();
  }

  /** Returns whether a YAML parser would read just the same. */
  boolean isPlain() {
    return plain;
  }

  /** Returns the values; those of a nested key are under a dotted name. */
  Map<String, @Nullable Object> values() {
    return values;
  }

  /** Returns the first key whose value needs quotes in YAML and has none. */
  @Nullable String unquoted() {
    return unquoted;
  }

  /** Returns where in the page a key is, or else the fallback. */
  int offset(String key, int fallback) {
    return offsets.getOrDefault(key, fallback);
  }

  private void read(String line, int offset) {
    String content = line.strip();
    if (content.isEmpty() || content.startsWith("#")) {
      return;
    }
    int split = content.indexOf(separator);
    if (content.startsWith("- ") || split <= 0) {
      plain = false;
      if (content.startsWith("- ")) {
        addItem(withoutQuotes(content.substring(2).strip()));
      } else if (content.startsWith("[") && content.endsWith("]")) {
        parent = content.substring(1, content.length() - 1);
      }
      return;
    }
    String name = content.substring(0, split).strip();
    String value = content.substring(split + 1).strip();
    boolean nested = separator.equals("=") ? !parent.isEmpty() : Chars.isSpace(line.charAt(0));
    String key = nested ? parent + "." + name : name;
    if (!nested && separator.equals(":")) {
      parent = name;
    }
    boolean safe = isPlainValue(value);
    plain &=
        safe
            && !nested
            && Chars.isSpace(Chars.at(content, split + 1))
            && Chars.skipWord(name, 0, "_") == name.length()
            && !offsets.containsKey(key);
    if (!safe && unquoted == null && needsQuotes(value)) {
      unquoted = key;
    }
    offsets.put(key, offset);
    if (!value.isEmpty()) {
      values.put(key, withoutQuotes(withoutComment(value)));
    }
  }

  private void addItem(String item) {
    if (values.get(parent) == null) {
      values.put(parent, new ArrayList<>());
    }
    if (values.get(parent) instanceof List) {
      Values.list(values.get(parent)).add(item);
    }
  }

  private static boolean isPlainValue(String value) {
    if (isQuoted(value)) {
      return value.indexOf('\\') < 0 && value.indexOf(value.charAt(0), 1) == value.length() - 1;
    }
    return !value.isEmpty()
        && INDICATORS.indexOf(value.charAt(0)) < 0
        && !NULLS.contains(value)
        && !value.endsWith(":")
        && !value.contains(": ")
        && !value.contains(" #")
        && value.indexOf('\t') < 0;
  }

  private static boolean needsQuotes(String value) {
    if (value.isEmpty() || isQuoted(value) || value.endsWith("]") || value.endsWith("}")) {
      return false;
    }
    return value.contains(": ") || value.endsWith(":") || "\"'[{*%@`".indexOf(value.charAt(0)) >= 0;
  }

  private static boolean isQuoted(String value) {
    char first = Chars.at(value, 0);
    return value.length() >= 2
        && (first == '"' || first == '\'')
        && value.charAt(value.length() - 1) == first;
  }

  private static String withoutComment(String value) {
    int comment = isQuoted(value) ? -1 : value.indexOf(" # ");
    return comment < 0 ? value : value.substring(0, comment).strip();
  }

  private static String withoutQuotes(String value) {
    return isQuoted(value) ? value.substring(1, value.length() - 1) : value;
  }
}
