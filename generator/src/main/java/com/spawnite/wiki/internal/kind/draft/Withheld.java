package com.spawnite.wiki.internal.kind.draft;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one kind's declaration keeps out of every site.
 *
 * @param records those that {@code where} drops
 * @param paths those under {@code omit}
 * @param files the labels of all the files that the kind reads
 */
public record Withheld(List<Dropped> records, List<String> paths, Set<String> files) {
  public static final Withheld NOTHING = new Withheld(List.of(), List.of(), Set.of());

  /** A record that is no entry, with its values as its file has them. */
  public record Dropped(String name, Map<String, @Nullable Object> values) {}

  public boolean isEmpty() {
    return records.isEmpty() && paths.isEmpty();
  }

  public Withheld and(Withheld other) {
    return new Withheld(
        Stream.concat(records.stream(), other.records.stream()).toList(),
        Stream.concat(paths.stream(), other.paths.stream()).toList(),
        Stream.concat(files.stream(), other.files.stream()).collect(Collectors.toSet()));
  }

  /** Returns a record's values without those that are omitted. */
  public Map<String, @Nullable Object> omitFrom(Map<String, @Nullable Object> values) {
    Map<String, @Nullable Object> rest = values;
    for (String path : paths) {
      rest = new DataPath(path).removeFrom(rest);
    }
    return rest;
  }
}
