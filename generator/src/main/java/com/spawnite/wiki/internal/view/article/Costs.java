package com.spawnite.wiki.internal.view.article;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.CostRule;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Numeral;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The recipes that the cost tree reads. Its sums are worked out in the browser, by plan.js. */
public final class Costs {
  public static final OutputPath URL = new OutputPath(SiteLayout.LISTS + "/cost.js");
  private static final List<String> AMOUNTS = List.of("amount", "count", "quantity", "value");
  private static final Numeral ONE = new Numeral("1");

  private final Map<EntryNode, Integer> things = new LinkedHashMap<>();
  private final List<Object> recipes = new ArrayList<>();
  private final Set<EntryNode> made = new HashSet<>();

  private Costs(Wiki wiki) {
    for (EntryNode entry : wiki.entries()) {
      CostRule rule = entry.kind().style().cost();
      List<Object> members = edges(entry, rule.any()).map(edge -> part(edge.node(), ONE)).toList();
      if (!members.isEmpty()) {
        recipes.add(List.of(-1, List.of(members), List.of(part(entry, ONE)), List.of()));
      } else if (!rule.needs().isEmpty()) {
        add(entry, rule);
      }
    }
  }

  public static Costs of(Wiki wiki) {
    return wiki.shared(Costs.class, Costs::new);
  }

  public boolean isEmpty() {
    return made.isEmpty();
  }

  boolean canMake(EntryNode entry) {
    return made.contains(entry);
  }

  /** Returns the {@code CostData} of {@code cost.d.ts}. */
  public String json(Function<EntryNode, String> picture) {
    List<?> described =
        things.keySet().stream()
            .map(
                it ->
                    List.of(
                        it.id().toString(),
                        it.title(),
                        it.url().url(),
                        picture.apply(it),
                        it.isStub() ? 1 : 0))
            .toList();
    return Json.compact(List.of(described, recipes));
  }

  /**
   * Lists that are not added up are ways of their own. What comes only by chance is not counted on.
   */
  private void add(EntryNode entry, CostRule rule) {
    List<Edge> needs = edges(entry, rule.needs()).toList();
    List<Edge> makes = edges(entry, rule.makes()).filter(edge -> !isByChance(edge)).toList();
    Set<Integer> ways = new TreeSet<>();
    Stream.concat(needs.stream(), makes.stream()).map(Costs::way).forEach(ways::add);
    if (ways.size() > 1) {
      ways.remove(0);
    }
    for (int way : ways) {
      Predicate<Edge> isInWay = edge -> way(edge) == 0 || way(edge) == way;
      List<Edge> in = needs.stream().filter(isInWay).toList();
      List<Edge> out = makes.stream().filter(isInWay).toList();
      if (!in.isEmpty()
          && (rule.makes().isEmpty() || !out.isEmpty())
          && Stream.concat(in.stream(), out.stream())
              .allMatch(edge -> amount(edge) instanceof Number count && count.doubleValue() > 0)) {
        made.addAll(out.isEmpty() ? List.of(entry) : out.stream().map(Edge::node).toList());
        recipes.add(
            List.of(
                number(entry),
                slots(in, this::part),
                out.isEmpty() ? List.of(part(entry, ONE)) : out.stream().map(this::part).toList(),
                slots(edges(entry, rule.tools()).toList(), edge -> number(edge.node())).stream()
                    .map(slot -> slot.get(0))
                    .toList()));
      }
    }
  }

  private static List<List<Object>> slots(List<Edge> needs, Function<Edge, Object> part) {
    Map<Object, List<Object>> slots = new LinkedHashMap<>();
    for (Edge edge : needs) {
      Object slot = edge.isChoice() ? List.of(edge.relation(), edge.group()) : slots.size();
      slots.computeIfAbsent(slot, key -> new ArrayList<>()).add(part.apply(edge));
    }
    return List.copyOf(slots.values());
  }

  private static int way(Edge edge) {
    return edge.isChoice() || !edge.isOwn() ? 0 : edge.group();
  }

  private static boolean isByChance(Edge edge) {
    return edge.values().get("chance") instanceof Number chance
        && chance.doubleValue() != 1
        && chance.doubleValue() != 100;
  }

  private static Object amount(Edge edge) {
    return Objects.requireNonNullElse(Firsts.of(AMOUNTS, edge.values()::get), ONE);
  }

  private static Stream<Edge> edges(EntryNode entry, List<String> relations) {
    return relations.stream().flatMap(entry::edges);
  }

  private Object part(Edge edge) {
    return part(edge.node(), amount(edge));
  }

  private Object part(EntryNode thing, Object amount) {
    return List.of(number(thing), amount);
  }

  private int number(EntryNode thing) {
    return things.computeIfAbsent(thing, key -> things.size());
  }
}
