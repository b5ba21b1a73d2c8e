package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.value.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The offer to have an agent write an entry's page. */
public record MissingPage(EntryNode entry) {
  /** The page shows long data anyway, and an agent can read it from {@code wiki.json}. */
  private static final int LONGEST_PROPERTIES = 4_000;

  private static final int MOST_LINKS = 30;

  /** Returns the entry's data as JSON, to go with the request. */
  public String facts() {
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    facts.put("kind", entry.kind().name());
    facts.put("name", entry.name());
    facts.put("description", entry.description());
    facts.put("source", entry.sourceFile() == null ? null : entry.sourceFile().path().value());
    facts.put("parent", entry.parent() == null ? null : entry.parent().id().toString());
    Map<String, @Nullable Object> properties = entry.properties();
    if (!properties.isEmpty() && Json.compact(properties).length() <= LONGEST_PROPERTIES) {
      facts.put("properties", properties);
    }
    List<String> links = new ArrayList<>();
    for (Edge edge : entry.links().subList(0, Math.min(MOST_LINKS, entry.links().size()))) {
      links.add((edge.word() == null ? "" : edge.word() + " ") + edge.node().id());
    }
    facts.put("links", links.isEmpty() ? null : links);
    facts.values().removeIf(Objects::isNull);
    return Json.compact(facts);
  }
}
