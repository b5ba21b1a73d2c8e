package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Dump;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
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
    out.append("],\n\"pageDigests\": ").append(Json.compact(PageDigests.of(wiki)));
    out.append(",\n\"guides\": ").append(Json.compact(PageDigests.ofGuides(wiki)));
    return out.append("\n}\n").toString();
  }

  /** Returns the kinds that have entries, in the registries' order. */
  public static List<KindNode> kinds(Wiki wiki) {
    return wiki.allKinds().stream().filter(kind -> !kind.entries().isEmpty()).toList();
  }

  public static Map<String, @Nullable Object> kind(KindNode kind) {
    return Plain.adding(kind.info().json(), "url", kind.url().url());
  }

  /** Returns what the file holds. */
  public static Map<String, Object> of(Wiki wiki) {
    return Map.of(
        "kinds", kinds(wiki).stream().map(WikiJson::kind).toList(),
        "entries", wiki.entries().stream().map(WikiJson::entry).toList(),
        "pageDigests", PageDigests.of(wiki),
        "guides", PageDigests.ofGuides(wiki));
  }

  public static Map<String, @Nullable Object> entry(EntryNode node) {
    Entry entry = node.entry();
    Map<String, @Nullable Object> json = Dump.fields(entry);
    if (node.sourceFile() == null) {
      json.remove("source");
    }
    Map<String, String> inherited = new TreeMap<>(node.listed().inherited());
    inherited.keySet().removeIf(path -> Values.at(node.properties(), path) == null);
    Object parent = entry.parent() == null ? null : reference(entry.parent());
    Plain.adding(json, "parent", parent, "phase", entry.phase());
    Plain.adding(json, "properties", node.properties(), "inherited", inherited);
    json.put("links", entry.links().stream().map(WikiJson::link).toList());
    json.put("usedBy", entry.usedBy());
    Plain.adding(
        json, "engine", Plain.flag(node.isEngine()), "pageOnly", Plain.flag(node.isPageOnly()));
    return Plain.adding(json, "stub", Plain.flag(node.isStub()), "url", node.url().url());
  }

  private static Object link(Link link) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>(link.values());
    Object group = values.remove(Pointer.GROUP);
    Object choice = values.remove(Pointer.CHOICE);
    return Plain.adding(
        reference(link.target()),
        "relation",
        link.relation(),
        "group",
        group,
        "choice",
        choice,
        "values",
        values);
  }

  static <T> void lines(StringBuilder out, Collection<T> items, Function<T, Object> toJson) {
    String separator = "\n";
    for (T item : items) {
      out.append(separator).append(Json.compact(toJson.apply(item)));
      separator = ",\n";
    }
    out.append('\n');
  }

  private static Map<String, @Nullable Object> reference(EntryId id) {
    return Plain.object("kind", id.kind(), "name", id.name());
  }
}
