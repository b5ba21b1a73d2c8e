package com.spawnite.wiki.internal.agent;

import com.spawnite.wiki.internal.emit.search.WikiSearch;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Entries, pages and sections as the short rows of a list, each with a path for {@code read_wiki}.
 */
final class Summary {
  private static final int LONGEST = 240;

  private Summary() {}

  static Map<String, Object> of(EntryNode entry) {
    Map<String, Object> row = row(Addresses.of(entry), entry.title());
    row.put("kind", entry.kind().name());
    put(row, "name", entry.name());
    put(row, "description", entry.description());
    if (entry.isEngine()) {
      row.put("engine", true);
    }
    return row;
  }

  static Map<String, Object> of(PageNode page) {
    Map<String, Object> row = row(Addresses.of(page.shownAt()), page.title());
    put(row, "description", Summaries.of(page.shownAt()));
    return row;
  }

  static Map<String, Object> of(WikiSearch.Hit hit) {
    String anchor = hit.anchor().isEmpty() ? "" : "#" + hit.anchor();
    Map<String, Object> row = row(Addresses.of(hit.node()) + anchor, hit.node().title());
    put(row, "heading", hit.heading());
    put(row, "excerpt", hit.excerpt());
    return row;
  }

  static Map<String, @Nullable Object> ofUnwritten(EntryNode entry) {
    return Plain.object("kind", entry.kind().name(), "name", entry.name());
  }

  /** Marks a result that matches only with a typo. */
  static Map<String, Object> marked(Map<String, Object> row, boolean isGuess) {
    if (isGuess) {
      row.put("guess", true);
    }
    return row;
  }

  private static Map<String, Object> row(String path, String title) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("path", path);
    put(row, "title", title);
    return row;
  }

  private static void put(Map<String, Object> row, String key, @Nullable String text) {
    if (text != null && !text.isEmpty()) {
      row.put(key, Words.cut(text, LONGEST));
    }
  }
}
