package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds kinds and entries by the names that people write for them. */
final class EntryIndex {
  private final Wiki wiki;
  private final Map<String, KindNode> kindsByLooseName = new HashMap<>();
  private final Map<String, List<EntryNode>> byName = new HashMap<>();
  private final Lazy<Map<String, List<EntryNode>>> byLooseName;
  private final Lazy<Nearest> nearestId;
  private final Map<KindNode, Nearest> nearestName = new ConcurrentHashMap<>();

  EntryIndex(Wiki wiki) {
    this.wiki = wiki;
    for (KindNode kind : wiki.kindsByName.values()) {
      kindsByLooseName.putIfAbsent(Words.loose(kind.name()), kind);
    }
    for (KindNode kind : wiki.kindsByName.values()) {
      kindsByLooseName.putIfAbsent(Words.loose(Words.plural(kind.name())), kind);
    }
    byLooseName =
        new Lazy<>(
            () ->
                wiki.entries().stream()
                    .collect(Collectors.groupingBy(entry -> Words.loose(entry.name()))));
    nearestId =
        new Lazy<>(
            () ->
                new Nearest(wiki.entries().stream().map(entry -> entry.id().toString()).toList()));
  }

  EntryNode add(Catalog.Listed listed) {
    EntryId id = listed.entry().id();
    KindNode kind =
        wiki.kindsByName.computeIfAbsent(
            id.kind(), name -> new KindNode(Catalog.Kind.named(name, true), wiki.messages()));
    EntryNode entry = new EntryNode(listed, kind);
    wiki.entriesById.put(id, entry);
    kind.entries.add(entry);
    byName.computeIfAbsent(Words.composed(id.name()), name -> new ArrayList<>(1)).add(entry);
    if (listed.pageOnly()) {
      List<EntryNode> alike =
          byLooseName.get().computeIfAbsent(Words.loose(id.name()), name -> new ArrayList<>(1));
      if (!alike.contains(entry)) {
        alike.add(entry);
      }
    }
    return entry;
  }

  /** Finds a kind by its name or its folder's, in the singular or the plural. */
  @Nullable KindNode kind(String written) {
    KindNode exact = wiki.kind(written);
    if (exact != null) {
      return exact;
    }
    String name = Percent.decode(written);
    KindNode loose = wiki.kind(name);
    loose = loose != null ? loose : kindsByLooseName.get(Words.loose(name));
    return loose != null ? loose : kindsByLooseName.get(Words.loose(Words.singular(name)));
  }

  /** Finds an entry by its very name, which a file's name may have percent-encoded. */
  @Nullable EntryNode exact(KindNode kind, String written) {
    EntryNode entry = wiki.entry(new EntryId(kind.name(), Percent.decode(written)));
    return entry != null ? entry : wiki.entry(new EntryId(kind.name(), written));
  }

  /** Finds the entry that a name fits exactly, or else the only one that it fits loosely. */
  @Nullable EntryNode find(KindNode kind, String written) {
    EntryNode exact = exact(kind, written);
    if (exact != null) {
      return exact;
    }
    String name = Percent.decode(written);
    EntryNode composed = onlyOf(kind, named(name));
    return composed != null ? composed : onlyOf(kind, looselyNamed(name));
  }

  /** Finds the entry that {@code kind:name} names. */
  @Nullable EntryNode find(String id) {
    EntryId parsed = EntryId.parse(id).orElse(null);
    KindNode kind = parsed == null ? null : kind(parsed.kind().strip());
    return parsed == null || kind == null ? null : find(kind, parsed.name().strip());
  }

  List<EntryNode> named(String name) {
    return byName.getOrDefault(Words.composed(name), List.of());
  }

  List<EntryNode> looselyNamed(String name) {
    return byLooseName.get().getOrDefault(Words.loose(name), List.of());
  }

  String hint(String id) {
    return nearestId
        .get()
        .hint(
            id,
            id.contains(":")
                ? "register it in registries/, or correct the name"
                : "name an entry as kind:name");
  }

  /** Returns the registered name of this kind that is closest to the given one. */
  @Nullable String nearest(KindNode kind, String name) {
    return nearestName
        .computeIfAbsent(
            kind,
            key ->
                new Nearest(
                    key.entries.stream()
                        .filter(entry -> !entry.isPageOnly())
                        .map(EntryNode::name)
                        .toList()))
        .to(name);
  }

  private static @Nullable EntryNode onlyOf(KindNode kind, List<EntryNode> candidates) {
    List<EntryNode> ofKind =
        candidates.stream().filter(entry -> entry.kind().equals(kind)).toList();
    return ofKind.size() == 1 ? ofKind.get(0) : null;
  }
}
