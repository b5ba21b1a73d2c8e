package com.spawnite.wiki.internal.init;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.CatalogReader;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a wiki made of the new settings would hold, as {@code init} tells its user. */
final class Account {
  private static final int MOST_NAMED = 12;

  private Account() {}

  static List<String> of(Source game) {
    Problems problems = new Problems();
    Catalog catalog =
        CatalogReader.read(
            new CatalogReader.Input(List.of(game), Map.of(), Map.of(), null, null), problems);
    Predicate<String> isShown =
        kind ->
            !game.settings().players()
                || !catalog.styles().containsKey(kind)
                || requireNonNull(catalog.styles().get(kind)).forPlayers();
    List<Entry> entries =
        catalog.entries().stream()
            .filter(listed -> !listed.origin().isStub())
            .map(Catalog.Listed::entry)
            .filter(entry -> isShown.test(entry.id().kind()))
            .toList();
    if (entries.isEmpty()) {
      return List.of();
    }
    Set<EntryId> linked = new HashSet<>();
    entries.forEach(
        entry ->
            Stream.concat(
                    entry.links().stream().map(Link::target), Stream.ofNullable(entry.parent()))
                .forEach(other -> Collections.addAll(linked, entry.id(), other)));
    Map<String, Predicate<Entry>> parts = new LinkedHashMap<>();
    parts.put("title", entry -> entry.title() != null || entry.id().name().matches("\\p{Lu}[^_]*"));
    parts.put("image", entry -> entry.image() != null);
    parts.put("links", entry -> linked.contains(entry.id()));
    Map<String, List<Entry>> byKind =
        entries.stream()
            .collect(
                Collectors.groupingBy(
                    entry -> entry.id().kind(), LinkedHashMap::new, Collectors.toList()));
    List<String> lines = new ArrayList<>();
    lines.add(
        Words.count(entries.size(), "entry")
            + " in "
            + Words.count(byKind.size(), "kind")
            + ": "
            + byKind.entrySet().stream()
                .limit(MOST_NAMED)
                .map(kind -> kind.getKey() + " " + Words.number(kind.getValue().size()))
                .collect(Collectors.joining(", "))
            + (byKind.size() > MOST_NAMED ? ", and more." : "."));
    lines.add(
        "%s%% have a title, %s%% a picture and %s%% a link."
            .formatted(
                parts.values().stream()
                    .map(has -> entries.stream().filter(has).count() * 100 / entries.size())
                    .toArray()));
    boolean hasPreset = game.files() instanceof PresetTree;
    long stubs = catalog.entries().stream().filter(listed -> listed.origin().isStub()).count();
    String next =
        hasPreset && stubs > 0
            ? "name the game that it builds on under base, which would describe "
                + Words.count(stubs, "more entry")
            : "build the wiki, and name the values that players need under properties";
    // A preset has found all the titles, pictures and links that there are.
    long most = hasPreset ? Long.MAX_VALUE : 0;
    for (Map.Entry<String, List<Entry>> kind : byKind.entrySet()) {
      for (Map.Entry<String, Predicate<Entry>> part : parts.entrySet()) {
        long lacking = kind.getValue().stream().filter(part.getValue().negate()).count();
        if (lacking > most && lacking * 2 > kind.getValue().size()) {
          most = lacking;
          next =
              "set kinds.%s.%s, which %s of them lack"
                  .formatted(
                      kind.getKey(),
                      (part.getKey().equals("links") ? "" : "fields.") + part.getKey(),
                      Words.number(lacking));
        }
      }
    }
    lines.add(
        "Next: "
            + (problems.hasErrors() ? "run check, which finds errors in the data" : next)
            + ".");
    return lines;
  }
}
