package com.spawnite.wiki.internal.graph.query;

import static java.util.stream.Collectors.groupingBy;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Tree;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses a tree's entries, and divides them into parts and bands. Safe for several threads. */
public final class Trees {
  private static final int MOST_IN_A_PART = 500;
  private static final int MOST_IN_ALL = 2_000;

  /** A layout takes time for each layer that each line crosses. */
  private static final int MOST_STEPS = 5_000;

  private static final String NARROW = "draw a piece of it, with from=kind:name in a ::tree";

  private final Wiki wiki;
  private final Map<KindNode, Map<String, Needs>> relations = new ConcurrentHashMap<>();
  private final Map<List<Object>, Map<EntryNode, String>> groupings = new ConcurrentHashMap<>();
  private final Map<Asked, Tree> found = new ConcurrentHashMap<>();
  private final Map<EntryNode, Map<Relation, List<EntryNode>>> pictured = new ConcurrentHashMap<>();

  private record Asked(
      KindNode kind,
      @Nullable String relation,
      @Nullable String groupBy,
      @Nullable EntryNode from) {}

  private Trees(Wiki wiki) {
    this.wiki = wiki;
  }

  public static Trees of(Wiki wiki) {
    return wiki.shared(Trees.class, Trees::new);
  }

  /**
   * Returns the tree of a kind's page, or null if it has none or a fault that has been reported.
   */
  public static @Nullable Tree ofKind(Wiki wiki, KindNode kind) {
    KindStyle style = kind.style();
    try {
      return style.tree() == null
          ? null
          : of(wiki).find(kind, style.tree(), style.groupBy(), null, style.place());
    } catch (ProblemException reported) {
      return null;
    }
  }

  /**
   * Returns a kind's tree.
   *
   * @param relation leads from an entry to what it needs
   * @param groupBy a property or a relation
   * @throws ProblemException at the place, if there is no such tree or it is too large to draw
   */
  public Tree find(
      KindNode kind,
      @Nullable String relation,
      @Nullable String groupBy,
      @Nullable EntryNode from,
      Place place) {
    return found.computeIfAbsent(new Asked(kind, relation, groupBy, from), it -> make(it, place));
  }

  private Tree make(Asked asked, Place place) {
    KindNode kind = asked.kind();
    String groupBy = asked.groupBy();
    EntryNode from = asked.from();
    if (kind.entries().isEmpty()) {
      return new Tree(kind, "", List.of(), List.of(), null, this::pictured);
    }
    Needs needs = needs(kind, asked.relation(), place);
    Set<EntryNode> chosen;
    if (from == null) {
      chosen = new HashSet<>(needs.positions().keySet());
      chosen.removeIf(it -> it.isStub() && needs.of(it).isEmpty() && needs.on(it).isEmpty());
    } else if (from.kind().equals(kind)) {
      chosen = Needs.reach(from, needs::of);
      chosen.addAll(Needs.reach(from, needs::on));
    } else {
      throw invalid(
          place, from.id() + " is no " + kind.name(), "name an entry of the tree's kind in from=");
    }
    if (chosen.size() > MOST_IN_ALL) {
      throw tooLarge(chosen.size() + " entries", MOST_IN_ALL, NARROW, place);
    }
    Map<EntryNode, String> bands =
        groupBy == null
            ? Map.of()
            : groupings.computeIfAbsent(List.of(kind, groupBy), key -> bands(kind, groupBy, place));
    List<Tree.Part> parts = new ArrayList<>();
    List<EntryNode> unconnected = new ArrayList<>();
    for (List<EntryNode> joined : split(chosen, needs, bands)) {
      if (joined.size() > MOST_IN_A_PART) {
        String hint = groupBy == null ? "" : "leave out groupBy, whose bands join its pieces, or ";
        throw tooLarge(
            joined.size() + " entries in one piece", MOST_IN_A_PART, hint + NARROW, place);
      }
      boolean isAlone = joined.size() == 1 && needs.of(joined.get(0)).isEmpty();
      if (isAlone && from == null && groupBy == null) {
        unconnected.addAll(joined);
      } else {
        parts.add(checked(part(joined, needs, bands), place));
      }
    }
    return new Tree(kind, needs.title(), parts, unconnected, from, this::pictured);
  }

  /** The result is cached, since a hub may be in every entry's tree. */
  private Map<Relation, List<EntryNode>> pictured(EntryNode entry) {
    return pictured.computeIfAbsent(entry, this::findPictured);
  }

  private Map<Relation, List<EntryNode>> findPictured(EntryNode entry) {
    Map<Relation, List<EntryNode>> found = new LinkedHashMap<>();
    for (Edge link : entry.backlinks()) {
      if (link.node().image() != null && !link.node().kind().equals(entry.kind())) {
        // A box shows all that its entry unlocks, of whichever kind.
        found
            .computeIfAbsent(
                Relation.named(link.relation().name(), wiki.messages()), key -> new ArrayList<>())
            .add(link.node());
      }
    }
    return found;
  }

  private Needs needs(KindNode kind, @Nullable String relation, Place place) {
    Map<String, Needs> all = relations.computeIfAbsent(kind, key -> Needs.among(wiki, kind));
    for (Map.Entry<String, Needs> each : all.entrySet()) {
      if (relation != null && Words.loose(each.getKey()).equals(Words.loose(relation))) {
        return each.getValue();
      }
    }
    String choices =
        all.isEmpty()
            ? "give the kind links to its own entries"
            : "write one of these: " + String.join(", ", all.keySet());
    if (relation == null) {
      throw invalid(place, "::tree has no relation=…", choices);
    }
    String message = "no " + kind.name() + " is linked to another by '" + relation + "'";
    throw invalid(place, message, new Nearest(all.keySet()).hint(relation, choices));
  }

  private Map<EntryNode, String> bands(KindNode kind, String groupBy, Place place) {
    Map<EntryNode, String> bands = new HashMap<>();
    for (EntryNode entry : kind.entriesAndStubs()) {
      String band = band(entry, groupBy);
      if (band != null && !band.isBlank()) {
        bands.put(entry, band);
      }
    }
    if (bands.isEmpty()) {
      Set<String> known = new TreeSet<>();
      for (EntryNode entry : kind.entries()) {
        entry.properties().keySet().stream()
            .filter(key -> Values.isScalar(entry.properties().get(key)))
            .forEach(known::add);
        entry.links().forEach(link -> known.add(link.relation().name().toLowerCase(Locale.ROOT)));
      }
      throw new ProblemException(
          Code.UNKNOWN_PROPERTY,
          place,
          "no " + kind.name() + " has a value or a relation '" + groupBy + "' to be grouped by",
          new Nearest(known).hint(groupBy, "name a property or a relation, or leave out groupBy"));
    }
    kind.entriesAndStubs()
        .forEach(entry -> bands.putIfAbsent(entry, wiki.messages().get("tree.other")));
    return bands;
  }

  /** Returns the title of an entry's band. Of several values or links, the first decides. */
  private @Nullable String band(EntryNode entry, String groupBy) {
    for (String path : List.of(groupBy, groupBy + ".0")) {
      List<EntryId> linked = entry.listed().valueLinks().getOrDefault(path, List.of());
      EntryNode target = linked.isEmpty() ? null : wiki.entry(linked.get(0));
      Object value = Values.at(entry.properties(), path);
      if (target != null) {
        return target.title();
      } else if (value instanceof String text) {
        return Words.capitalize(text);
      } else if (value != null && Values.isScalar(value)) {
        return Words.title(groupBy.substring(groupBy.lastIndexOf('.') + 1))
            + (value instanceof Number ? " " : ": ")
            + value;
      }
    }
    EntryNode parent = entry.parent();
    if (parent != null && (groupBy.equals("parent") || groupBy.equals(parent.kind().name()))) {
      return parent.title();
    }
    return entry.related(groupBy).stream().map(EntryNode::title).findFirst().orElse(null);
  }

  /** Returns the sets of entries that links or a common band hold together. */
  private static List<List<EntryNode>> split(
      Set<EntryNode> chosen, Needs needs, Map<EntryNode, String> bands) {
    Map<String, List<EntryNode>> unvisited =
        new HashMap<>(chosen.stream().filter(bands::containsKey).collect(groupingBy(bands::get)));
    Function<EntryNode, Collection<EntryNode>> neighbours =
        entry ->
            Stream.of(needs.of(entry), needs.on(entry), unvisited.remove(bands.get(entry)))
                .filter(Objects::nonNull)
                .flatMap(Collection::stream)
                .filter(chosen::contains)
                .toList();
    Set<EntryNode> taken = new HashSet<>();
    List<List<EntryNode>> parts = new ArrayList<>();
    for (EntryNode entry : needs.inOrder(chosen)) {
      if (!taken.contains(entry)) {
        Set<EntryNode> joined = Needs.reach(entry, neighbours);
        taken.addAll(joined);
        parts.add(needs.inOrder(joined));
      }
    }
    return parts;
  }

  private static Tree.Part part(List<EntryNode> joined, Needs needs, Map<EntryNode, String> bands) {
    Set<EntryNode> members = new HashSet<>(joined);
    Function<EntryNode, Collection<EntryNode>> needed =
        entry -> needs.of(entry).stream().filter(members::contains).toList();
    Function<EntryNode, String> band = entry -> bands.getOrDefault(entry, "");
    Map<EntryNode, Set<EntryNode>> below = new HashMap<>();
    Function<EntryNode, Set<EntryNode>> allNeeded =
        entry -> below.computeIfAbsent(entry, key -> Needs.reach(entry, needed));
    // An entry needs more than anything that it needs, unless they share a cycle.
    List<EntryNode> order =
        joined.stream()
            .sorted(Comparator.comparing(entry -> allNeeded.apply(entry).size()))
            .toList();
    List<String> titles = bandOrder(joined, needed, band);
    Map<Set<EntryNode>, Integer> cycles = new HashMap<>();
    List<Tree.Item> items = new ArrayList<>();
    for (EntryNode entry : order) {
      List<Integer> before = needed.apply(entry).stream().map(order::indexOf).toList();
      int cycle = cycles.computeIfAbsent(allNeeded.apply(entry), key -> items.size());
      items.add(new Tree.Item(entry, titles.indexOf(band.apply(entry)), before, cycle));
    }
    return new Tree.Part(titles, items);
  }

  /** Takes next the band that needs least from those that are left, and so turns few lines back. */
  private static List<String> bandOrder(
      List<EntryNode> joined,
      Function<EntryNode, Collection<EntryNode>> needed,
      Function<EntryNode, String> band) {
    Map<String, List<String>> waiting = new LinkedHashMap<>();
    for (EntryNode entry : joined) {
      String own = band.apply(entry);
      List<String> others = waiting.computeIfAbsent(own, key -> new ArrayList<>());
      needed.apply(entry).stream().map(band).filter(it -> !it.equals(own)).forEach(others::add);
    }
    List<String> order = new ArrayList<>();
    while (!waiting.isEmpty()) {
      String next =
          Collections.min(waiting.entrySet(), Comparator.comparing(each -> each.getValue().size()))
              .getKey();
      order.add(next);
      waiting.remove(next);
      waiting.values().forEach(others -> others.removeIf(next::equals));
    }
    return order;
  }

  private static Tree.Part checked(Tree.Part part, Place place) {
    int[] layers = part.layers();
    int steps = 0;
    for (int i = 0; i < layers.length; i++) {
      for (int need : part.items().get(i).needs()) {
        steps += Math.abs(layers[i] - layers[need]);
      }
    }
    if (steps > MOST_STEPS) {
      throw tooLarge(steps + " lengths of line between layers", MOST_STEPS, NARROW, place);
    }
    return part;
  }

  private static ProblemException tooLarge(String size, int most, String hint, Place place) {
    return invalid(
        place, "this tree has " + size + ", and at most " + most + " can be drawn", hint);
  }

  private static ProblemException invalid(Place place, String message, String hint) {
    return new ProblemException(Code.INVALID_DIRECTIVE, place, message, hint);
  }
}
