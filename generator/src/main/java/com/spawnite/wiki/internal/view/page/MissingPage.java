package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The offer to have an agent write an entry's page. */
public record MissingPage(EntryNode entry) {
  /** The page shows long data anyway, and an agent can read it from {@code wiki.json}. */
  private static final int LONGEST_PROPERTIES = 4_000;

  private static final int MOST_LINKS = 30;

  /** Returns the entry's data as JSON, to go with the request. */
  public String facts() {
    List<String> links = new ArrayList<>();
    for (Edge edge : entry.links().subList(0, Math.min(MOST_LINKS, entry.links().size()))) {
      links.add((edge.word() == null ? "" : edge.word() + " ") + edge.node().id());
    }
    boolean isShort = Json.compact(entry.properties()).length() <= LONGEST_PROPERTIES;
    Map<String, @Nullable Object> facts =
        Plain.object("kind", entry.kind().name(), "name", entry.name());
    Object source = entry.sourceFile() == null ? null : entry.sourceFile().path();
    Plain.adding(facts, "description", entry.description(), "source", source);
    Plain.adding(facts, "parent", entry.parent() == null ? null : entry.parent().id());
    return Json.compact(
        Plain.adding(facts, "properties", isShort ? entry.properties() : null, "links", links));
  }
}
