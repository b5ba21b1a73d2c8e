package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kinds and entries as {@code wiki.json} has them, in {@linkplain Values plain values}. */
public final class WikiJson {
  private WikiJson() {}

  /**
   * Returns the whole file, with a line for each kind and each entry so that it diffs and greps
   * well.
   */
  public static String text(Wiki wiki) {
    StringBuilder out = new StringBuilder("{\n\"kinds\": [");
    lines(out, kinds(wiki), WikiJson::kind);
    out.append("],\n\"entries\": [");
    lines(out, wiki.entries(), WikiJson::entry);
    return out.append("],\n\"pageDigests\": ")
        .append(Json.compact(PageDigests.of(wiki)))
        .append(",\n\"guides\": ")
        .append(Json.compact(PageDigests.ofGuides(wiki)))
        .append("\n}\n")
        .toString();
  }

  /** Returns the kinds that have entries, in the registries' order. */
  public static List<KindNode> kinds(Wiki wiki) {
    return wiki.allKinds().stream().filter(kind -> !kind.entries().isEmpty()).toList();
  }

  public static Map<String, Object> kind(KindNode kind) {
    Map<String, Object> json = new LinkedHashMap<>();
    put(json, "name", kind.name());
    put(json, "title", kind.kind().titles().title());
    put(json, "plural", kind.kind().titles().plural());
    put(json, "description", kind.kind().description());
    put(json, "page", kind.kind().page());
    put(json, "image", kind.kind().titles().image());
    put(json, "icon", kind.kind().titles().icon());
    put(json, "url", kind.url().url());
    return json;
  }

  public static Map<String, Object> entry(EntryNode node) {
    Entry entry = node.entry();
    Map<String, Object> json = reference(entry.id());
    put(json, "title", entry.title());
    put(json, "description", entry.description());
    put(json, "page", entry.page());
    Target.File source = node.sourceFile();
    put(json, "source", source == null ? null : entry.source());
    put(json, "image", entry.image());
    put(json, "parent", entry.parent() == null ? null : reference(entry.parent()));
    put(json, "phase", entry.phase());
    put(json, "properties", node.properties().isEmpty() ? null : node.properties());
    Map<String, String> inherited = new TreeMap<>(node.listed().inherited());
    inherited.keySet().removeIf(path -> Values.at(node.properties(), path) == null);
    put(json, "inherited", inherited.isEmpty() ? null : inherited);
    List<Object> links = new ArrayList<>();
    for (Link link : entry.links()) {
      Map<String, Object> linked = reference(link.target());
      put(linked, "relation", link.relation());
      Map<String, @Nullable Object> values = new LinkedHashMap<>(link.values());
      put(linked, "group", values.remove(Pointer.GROUP));
      put(linked, "values", values.isEmpty() ? null : values);
      links.add(linked);
    }
    put(json, "links", links);
    put(json, "usedBy", entry.usedBy());
    put(json, "engine", node.isEngine() ? true : null);
    put(json, "pageOnly", node.isPageOnly() ? true : null);
    put(json, "stub", node.isStub() ? true : null);
    put(json, "url", node.url().url());
    return json;
  }

  static void put(Map<String, Object> json, String key, @Nullable Object value) {
    if (value != null) {
      json.put(key, value);
    }
  }

  static <T> void lines(StringBuilder out, Collection<T> items, Function<T, Object> toJson) {
    String separator = "\n";
    for (T item : items) {
      out.append(separator).append(Json.compact(toJson.apply(item)));
      separator = ",\n";
    }
    out.append('\n');
  }

  private static Map<String, Object> reference(EntryId id) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("kind", id.kind());
    json.put("name", id.name());
    return json;
  }
}
