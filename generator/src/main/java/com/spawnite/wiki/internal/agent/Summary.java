package com.spawnite.wiki.internal.agent;

import com.spawnite.wiki.internal.emit.search.WikiSearch;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Entries, pages and sections as the short rows of a list, each with a path for {@code read_wiki}.
 */
final class Summary {
  private static final int LONGEST = 240;

  private Summary() {}

  /** A guess is a result that matches only with a typo. */
  static Map<String, @Nullable Object> of(EntryNode entry, boolean isGuess) {
    return Plain.object(
        "path", Addresses.of(entry),
        "title", cut(entry.title()),
        "kind", entry.kind().name(),
        "name", cut(entry.name()),
        "description", cut(entry.description()),
        "engine", Plain.flag(entry.isEngine()),
        "guess", Plain.flag(isGuess));
  }

  static Map<String, @Nullable Object> of(PageNode page) {
    return Plain.object(
        "path", Addresses.of(page.shownAt()),
        "title", cut(page.title()),
        "description", cut(Summaries.of(page.shownAt())));
  }

  static Map<String, @Nullable Object> of(WikiSearch.Hit hit) {
    return Plain.object(
        "path", Addresses.of(hit.node()) + (hit.anchor().isEmpty() ? "" : "#" + hit.anchor()),
        "title", cut(hit.node().title()),
        "heading", cut(hit.heading()),
        "excerpt", cut(hit.excerpt()),
        "guess", Plain.flag(hit.isGuess()));
  }

  static Map<String, @Nullable Object> ofUnwritten(EntryNode entry) {
    return Plain.object("kind", entry.kind().name(), "name", entry.name());
  }

  private static @Nullable String cut(@Nullable String text) {
    return text == null || text.isEmpty() ? null : Words.cut(text, LONGEST);
  }
}
