package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes what names a hidden entry out of one record's values. It goes by the words of the name,
 * since an expression may have made the link from {@code core:lich} or {@code lich/2}.
 */
public final class Redaction {
  private static final Object GONE = new Object();

  private final List<String> names;
  private final Set<String> paths;
  private final Set<Object> records;
  private final Map<String, String> moves = new HashMap<>();

  /**
   * Prepares for one record.
   *
   * @param paths those of the values that links to hidden entries were read from
   * @param records hidden records, by identity, which may lie inside this one
   */
  public Redaction(Collection<String> names, Set<String> paths, Set<Object> records) {
    this.names =
        names.stream().map(Redaction::words).filter(words -> !words.isBlank()).distinct().toList();
    this.paths = paths;
    this.records = records;
  }

  /** Returns the values that are left, and notes where each now is. */
  public Map<String, @Nullable Object> apply(@Nullable Object properties) {
    return Values.object(without(Values.object(properties), "", "", false));
  }

  /** Returns what is left of a link's own values. */
  public Map<String, @Nullable Object> applyToLink(Map<String, @Nullable Object> values) {
    return new Redaction(names, Set.of(), Set.of()).apply(values);
  }

  /** Returns where a property now is, since a list closes up; null if it is gone. */
  public @Nullable String moved(@Nullable String path) {
    return path == null ? null : moves.get(path);
  }

  /** Returns notes about properties, under the paths that those now have. */
  public <T> Map<String, T> moved(Map<String, T> byPath) {
    Map<String, T> kept = new LinkedHashMap<>();
    byPath.forEach(
        (path, note) -> Stream.ofNullable(moved(path)).forEach(now -> kept.put(now, note)));
    return kept;
  }

  private @Nullable Object without(
      @Nullable Object value, String from, String to, boolean isElement) {
    Map<String, @Nullable Object> children = Values.children(value);
    if (children.isEmpty()) {
      return value;
    }
    Map<String, @Nullable Object> kept = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> child : children.entrySet()) {
      String path = from + child.getKey();
      String key = value instanceof List<?> ? Integer.toString(kept.size()) : child.getKey();
      boolean isNamed =
          paths.contains(path) || (child.getValue() instanceof String text && isNamedIn(text));
      if (isNamed && isElement && value instanceof Map<?, ?>) {
        // What stands beside the name, such as its amount, is about it too.
        moves.keySet().removeIf(moved -> moved.startsWith(from));
        return GONE;
      }
      boolean isKeyed =
          !from.isEmpty()
              && value instanceof Map<?, ?>
              && (paths.contains(path + ".$key") || isNamedIn(key));
      Object rest =
          isNamed || isKeyed || (child.getValue() != null && records.contains(child.getValue()))
              ? GONE
              : without(child.getValue(), path + ".", to + key + ".", value instanceof List<?>);
      if (!GONE.equals(rest)) {
        kept.put(key, rest);
        moves.put(path, to + key);
        moves.put(path + ".$key", to + key + ".$key");
      }
    }
    if (kept.isEmpty()) {
      return GONE;
    }
    return value instanceof List<?> ? new ArrayList<>(kept.values()) : kept;
  }

  private boolean isNamedIn(String text) {
    return !names.isEmpty() && names.stream().anyMatch(words(text)::contains);
  }

  private static String words(String text) {
    return (" " + Words.title(text) + " ")
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]+", " ");
  }
}
