package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.internal.diff.Comparison.Concern;
import com.spawnite.wiki.internal.diff.EntryChange.Status;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a comparison for scripts: every change, with nothing shortened. */
public final class DiffJson {
  private DiffJson() {}

  public static String text(Comparison comparison) {
    Usage usage = comparison.usage();
    List<EntryChange> changes = comparison.changes();
    Map<String, Object> json = new LinkedHashMap<>();
    if (changes.stream().anyMatch(change -> usage.concern(change) != Concern.GAME)) {
      Stream<EntryChange> used =
          changes.stream().filter(change -> usage.concern(change) == Concern.ENGINE_USED);
      json.put("touchesGame", used.map(change -> change.id().toString()).toList());
    }
    List<Object> kinds = new ArrayList<>();
    PatchNotes.grouped(changes, change -> change.id().kind())
        .forEach((kind, ofKind) -> kinds.add(kind(kind, ofKind)));
    json.put("kinds", kinds);
    Plain.adding(json, "guides", comparison.guides().stream().map(DiffJson::guide).toList());
    return Json.pretty(json) + "\n";
  }

  private static Object guide(Comparison.GuideChange it) {
    return Plain.object("change", it.status().word(), "path", it.path(), "title", it.title());
  }

  private static Object kind(String kind, List<EntryChange> changes) {
    Map<String, @Nullable Object> json = Plain.object("kind", kind);
    for (Status status : Status.values()) {
      Stream<EntryChange> alike = changes.stream().filter(change -> change.status() == status);
      json.put(status.word(), alike.map(DiffJson::entry).toList());
    }
    return json;
  }

  private static Object entry(EntryChange change) {
    Entry entry = change.entry().entry();
    Status page = change.page();
    return Plain.object(
        "name", entry.id().name(),
        "title", entry.title(),
        "description", change.status() == Status.CHANGED ? null : entry.description(),
        "fields", values(change.fields()),
        "values", values(change.values()),
        "links", change.links().stream().map(DiffJson::link).toList(),
        "page", page == null ? null : page.word());
  }

  private static Object link(EntryChange.LinkChange link) {
    return Plain.object(
        "change", link.status().word(),
        "kind", link.target().kind(),
        "name", link.target().name(),
        "relation", link.relation(),
        "values", values(link.values()));
  }

  private static List<Object> values(List<EntryChange.Value> values) {
    List<Object> all = new ArrayList<>();
    for (EntryChange.Value value : values) {
      Map<String, @Nullable Object> json = Plain.object("path", value.path());
      if (value.status() != Status.ADDED) {
        json.put("old", value.before());
      }
      if (value.status() != Status.REMOVED) {
        json.put("new", value.after());
      }
      all.add(json);
    }
    return all;
  }
}
