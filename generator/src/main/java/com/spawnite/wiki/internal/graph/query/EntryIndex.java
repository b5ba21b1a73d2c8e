package com.spawnite.wiki.internal.graph.query;

import static java.util.stream.Collectors.groupingBy;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds kinds and entries by the names that people write for them. */
public final class EntryIndex {
  private final Wiki wiki;
  private final Map<String, KindNode> kindsByLooseName = new HashMap<>();
  private final Map<EntryId, EntryNode> added = new HashMap<>();
  private final Lazy<Map<String, List<EntryNode>>> byName =
      new Lazy<>(() -> group(Words::composed));
  private final Lazy<Map<String, List<EntryNode>>> byLooseName =
      new Lazy<>(() -> group(Words::loose));
  private final Lazy<Nearest> nearestId;
  private final Map<KindNode, Nearest> nearestName = new ConcurrentHashMap<>();

  public EntryIndex(Wiki wiki) {
    this.wiki = wiki;
    for (KindNode kind : wiki.allKinds()) {
      kindsByLooseName.putIfAbsent(Words.loose(kind.name()), kind);
    }
    for (KindNode kind : wiki.allKinds()) {
      kindsByLooseName.putIfAbsent(Words.loose(Words.plural(kind.name())), kind);
    }
    nearestId =
        new Lazy<>(
            () -> new Nearest(wiki.entries().stream().map(it -> it.id().toString()).toList()));
  }

  private Map<String, List<EntryNode>> group(UnaryOperator<String> form) {
    return wiki.entries().stream()
        .filter(entry -> !entry.isApi())
        .collect(groupingBy(entry -> form.apply(entry.name())));
  }

  /** Lets this index find an entry that is not in the wiki yet. */
  public void add(EntryNode entry) {
    added.put(entry.id(), entry);
    String name = entry.name();
    byName.get().computeIfAbsent(Words.composed(name), key -> new ArrayList<>()).add(entry);
    byLooseName.get().computeIfAbsent(Words.loose(name), key -> new ArrayList<>()).add(entry);
  }

  /** Finds a kind by its name or its folder's, in the singular or the plural. */
  public @Nullable KindNode kind(String written) {
    KindNode exact = wiki.kind(written);
    if (exact != null) {
      return exact;
    }
    String name = Percent.decode(written);
    KindNode loose = wiki.kind(name);
    loose = loose != null ? loose : kindsByLooseName.get(Words.loose(name));
    return loose != null ? loose : kindsByLooseName.get(Words.loose(Words.singular(name)));
  }

  /** Finds an entry by its exact name, which a file's name may have percent-encoded. */
  public @Nullable EntryNode exact(KindNode kind, String written) {
    EntryNode entry = byId(new EntryId(kind.name(), Percent.decode(written)));
    return entry != null ? entry : byId(new EntryId(kind.name(), written));
  }

  private @Nullable EntryNode byId(EntryId id) {
    return added.getOrDefault(id, wiki.entry(id));
  }

  /**
   * Finds the kind that a path such as {@code items} names, or the entry for {@code items/rope}.
   */
  public @Nullable Node atPath(String path, boolean exact) {
    String[] names = PagePaths.key(path).split("/", 2);
    KindNode kind = kind(names[0]);
    if (kind == null || kind.entries().isEmpty()) {
      return null;
    }
    return names.length == 1 ? kind : exact ? exact(kind, names[1]) : find(kind, names[1]);
  }

  /** Finds the entry that a name fits exactly, or else the only one that it fits loosely. */
  public @Nullable EntryNode find(KindNode kind, String written) {
    EntryNode exact = exact(kind, written);
    if (exact != null) {
      return exact;
    }
    String name = Percent.decode(written);
    EntryNode composed = onlyOf(kind, named(name));
    return composed != null ? composed : onlyOf(kind, looselyNamed(name));
  }

  /** Finds the entry that {@code kind:name} names. */
  public @Nullable EntryNode find(String id) {
    EntryId parsed = EntryId.parse(id).orElse(null);
    KindNode kind = parsed == null ? null : kind(parsed.kind().strip());
    return parsed == null || kind == null ? null : find(kind, parsed.name().strip());
  }

  public List<EntryNode> named(String name) {
    return byName.get().getOrDefault(Words.composed(name), List.of());
  }

  public List<EntryNode> looselyNamed(String name) {
    return byLooseName.get().getOrDefault(Words.loose(name), List.of());
  }

  public String hint(String id) {
    String otherwise =
        id.contains(":")
            ? "register it in registries/, or correct the name"
            : "name an entry as kind:name";
    return nearestId.get().hint(id, otherwise);
  }

  /** Returns the registered name of this kind that is closest to the given one. */
  public @Nullable String nearest(KindNode kind, String name) {
    return nearestName.computeIfAbsent(kind, EntryIndex::registeredNames).to(name);
  }

  private static Nearest registeredNames(KindNode kind) {
    return new Nearest(
        kind.entries().stream().filter(entry -> !entry.isPageOnly()).map(EntryNode::name).toList());
  }

  private static @Nullable EntryNode onlyOf(KindNode kind, List<EntryNode> candidates) {
    List<EntryNode> ofKind =
        candidates.stream().filter(entry -> entry.kind().equals(kind)).toList();
    return ofKind.size() == 1 ? ofKind.get(0) : null;
  }
}
