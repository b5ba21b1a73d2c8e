package com.spawnite.wiki.internal.kind;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.kind.draft.BodyText;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns merged drafts into entries whose links and parents all lead somewhere. */
final class Linker {
  private final Map<EntryId, Draft> drafts;
  private final Function<Source, Problems> problems;
  private final PointerResolver targets;
  private final Map<EntryId, EntryId> parents = new HashMap<>();
  private final Lazy<Bodies> bodies;

  private Linker(Map<EntryId, Draft> drafts, Function<Source, Problems> problems) {
    this.drafts = drafts;
    this.problems = problems;
    this.targets = new PointerResolver(drafts);
    this.bodies = new Lazy<>(() -> new Bodies(drafts.keySet()));
  }

  static List<Catalog.Listed> link(
      Map<EntryId, Draft> drafts, Function<Source, Problems> problems) {
    Linker linker = new Linker(drafts, problems);
    linker.findParents();
    linker.cutCycles();
    List<Catalog.Listed> listed = drafts.values().stream().map(linker::listed).toList();
    linker.targets.reportMisses(problems);
    return listed;
  }

  private void findParents() {
    for (Draft draft : drafts.values()) {
      Pointer parent = draft.parent();
      List<EntryId> found = parent == null ? List.of() : targets.of(parent, draft, true);
      if (!found.isEmpty()) {
        parents.put(draft.id(), found.get(0));
      }
    }
  }

  /** Walks up from each entry and drops a parent that closes a cycle. No entry is visited twice. */
  private void cutCycles() {
    Map<EntryId, EntryId> reachedFrom = new HashMap<>();
    for (EntryId start : drafts.keySet()) {
      EntryId at = start;
      while (reachedFrom.putIfAbsent(at, start) == null && parents.containsKey(at)) {
        EntryId parent = requireNonNull(parents.get(at));
        if (start.equals(reachedFrom.get(parent))) {
          parents.remove(at);
          Draft closing = requireNonNull(drafts.get(at));
          Problems found = problems.apply(closing.origin().source());
          found.add(
              Code.PARENT_CYCLE,
              closing.origin().place(),
              "the parent " + parent + " would make " + at + " a part of itself, so it is dropped",
              "make one of the parents in this cycle a link");
        }
        at = parent;
      }
    }
  }

  private Catalog.Listed listed(Draft draft) {
    EntryId id = draft.id();
    EntryId parent = parents.get(id);
    Map<String, List<EntryId>> valueLinks = new LinkedHashMap<>();
    if (parent != null) {
      noteValue(requireNonNull(draft.parent()), parent, valueLinks);
    }
    Map<Link, List<Map<String, @Nullable Object>>> links = new LinkedHashMap<>();
    Map<EntryId, String> spellings = new HashMap<>();
    for (Pointer pointer : draft.links()) {
      for (EntryId target : targets.of(pointer, draft, false)) {
        noteValue(pointer, target, valueLinks);
        if (!pointer.value().equals(target.name())) {
          spellings.put(target, pointer.value());
        }
        if (!target.equals(parent) && !id.equals(parents.get(target))) {
          Link link = new Link(target, pointer.relation(), distinguishing(pointer));
          links.computeIfAbsent(link, key -> new ArrayList<>(1)).add(pointer.values());
        }
      }
    }
    Object properties = draft.entry().properties();
    Entry.Builder entry =
        draft.entry().toBuilder()
            .parent(parent)
            .properties(Values.object(properties).isEmpty() ? null : properties)
            .links(List.of());
    links.forEach(
        (link, values) -> entry.link(new Link(link.target(), link.relation(), withAmount(values))));
    BodyText prose = draft.prose();
    return new Catalog.Listed(
        entry.build(),
        draft.origin(),
        prose == null
            ? null
            : new Catalog.Body(bodies.get().markdown(prose, id), prose.file(), prose.doc()),
        valueLinks.isEmpty() ? Map.of() : valueLinks,
        spellings.isEmpty() ? Map.of() : spellings,
        draft.inherited());
  }

  private static void noteValue(
      Pointer pointer, EntryId target, Map<String, List<EntryId>> valueLinks) {
    if (pointer.at() != null) {
      valueLinks.computeIfAbsent(pointer.at(), path -> new ArrayList<>(1)).add(target);
    }
  }

  /** Returns what keeps repeats apart: their group, and whatever stands beside an amount. */
  private static Map<String, @Nullable Object> distinguishing(Pointer pointer) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>(pointer.values());
    if (values.remove(Pointer.AMOUNT) == null && !values.containsKey("amount")) {
      values.keySet().retainAll(Set.of(Pointer.GROUP, Pointer.CHOICE));
    }
    return values;
  }

  /** Adds up the amounts of a link's repeats, of which one that has none counts once. */
  private static Map<String, @Nullable Object> withAmount(
      List<Map<String, @Nullable Object>> rows) {
    if (rows.stream().noneMatch(row -> row.containsKey(Pointer.AMOUNT))) {
      return together(rows);
    }
    List<Object> amounts =
        rows.stream()
            .map(row -> requireNonNullElse(row.get(Pointer.AMOUNT), (Object) new Numeral("1")))
            .toList();
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    values.put("amount", amounts.size() == 1 ? amounts.get(0) : sum(amounts));
    together(rows).forEach(values::putIfAbsent);
    values.remove(Pointer.AMOUNT);
    return values;
  }

  /** Amounts such as "1-3" cannot be added, and stay a list. */
  private static Object sum(List<Object> amounts) {
    BigDecimal sum = BigDecimal.ZERO;
    for (Object amount : amounts) {
      if (!(amount instanceof Numeral numeral)) {
        return amounts;
      }
      sum = sum.add(numeral.decimal(), MathContext.DECIMAL128);
    }
    return new Numeral(sum.toString());
  }

  /** A link that several rows make is shown once, with a list where their values differ. */
  private static Map<String, @Nullable Object> together(List<Map<String, @Nullable Object>> rows) {
    if (rows.size() == 1) {
      return rows.get(0);
    }
    Map<String, List<@Nullable Object>> columns = new LinkedHashMap<>();
    for (Map<String, @Nullable Object> row : new LinkedHashSet<>(rows)) {
      row.forEach(
          (key, value) -> columns.computeIfAbsent(key, absent -> new ArrayList<>()).add(value));
    }
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    columns.forEach(
        (key, all) -> values.put(key, new HashSet<>(all).size() == 1 ? all.get(0) : all));
    return values;
  }
}
