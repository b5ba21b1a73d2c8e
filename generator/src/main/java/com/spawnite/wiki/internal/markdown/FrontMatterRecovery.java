package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads front matter line by line, once the YAML or TOML reader has found a fault in it. This saves
 * the values that it can, so that a draft stays a draft, and finds the line to report.
 */
final class FrontMatterRecovery {

  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
  private final Map<String, Integer> offsets = new HashMap<>();
  private final String separator;
  private String parent = "";
  private @Nullable String unquoted;

  FrontMatterRecovery(FrontMatterBlock block) {
    separator = block.toml() ? "=" : ":";
    String text = block.text();
    for (int start = 0; start < text.length(); ) {
      int end = Chars.lineEnd(text, start);
      read(text.substring(start, end), block.start() + start);
      start = end + 1;
    }
  }

  /** Returns the values by key. A nested key has a dotted name, such as {@code sidebar.order}. */
  Map<String, @Nullable Object> values() {
    return values;
  }

  /** Returns the first key whose value needs quotes in YAML and has none. */
  @Nullable String unquoted() {
    return unquoted;
  }

  /** Returns the position of a key in the page, or the fallback if the key was not found. */
  int offset(String key, int fallback) {
    return offsets.getOrDefault(key, fallback);
  }

  private void read(String line, int offset) {
    String content = line.strip();
    if (content.isEmpty() || content.startsWith("#")) {
      return;
    }
    int split = content.indexOf(separator);
    if (content.startsWith("- ")) {
      addItem(withoutQuotes(content.substring(2).strip()));
      return;
    }
    if (split <= 0) {
      boolean isTable = content.startsWith("[") && content.endsWith("]");
      parent = isTable ? content.substring(1, content.length() - 1) : parent;
      return;
    }
    String name = content.substring(0, split).strip();
    String value = content.substring(split + 1).strip();
    boolean nested = separator.equals("=") ? !parent.isEmpty() : Chars.isSpace(line.charAt(0));
    String key = nested ? parent + "." + name : name;
    if (!nested && separator.equals(":")) {
      parent = name;
    }
    if (unquoted == null && needsQuotes(value)) {
      unquoted = key;
    }
    offsets.put(key, offset);
    if (!value.isEmpty()) {
      values.put(key, withoutQuotes(withoutComment(value)));
    }
  }

  private void addItem(String item) {
    if (values.computeIfAbsent(parent, key -> new ArrayList<>()) instanceof List<?> items) {
      Values.list(items).add(item);
    }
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
