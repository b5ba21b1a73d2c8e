package com.spawnite.wiki.internal.graph.query;

import com.spawnite.wiki.internal.graph.EntryTable;
import com.spawnite.wiki.internal.graph.KindNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Chooses the rows of each {@code ::entries}. Equal queries share one result. Safe for several
 * threads.
 */
public final class EntryTables {
  private final Map<List<Object>, PropertyIndex> indexes = new ConcurrentHashMap<>();
  private final Map<List<Object>, EntryTable> tables = new ConcurrentHashMap<>();

  public EntryTable find(KindNode kind, EntryQuery query, List<String> columns) {
    return tables.computeIfAbsent(
        List.of(kind, query, columns),
        key ->
            new EntryTable(kind, query.select(kind.entries(), path -> index(kind, path)), columns));
  }

  private PropertyIndex index(KindNode kind, String path) {
    return indexes.computeIfAbsent(
        List.of(kind, path), key -> new PropertyIndex(kind.entries(), path));
  }
}
