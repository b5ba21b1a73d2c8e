package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps a record that {@code where} drops, and a value under {@code omit}, from coming back. */
final class Withholding {
  private final Map<String, Withheld> byKind = new HashMap<>();
  private final Set<Object> records = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<List<String>, Set<String>> indexes = new HashMap<>();
  private final Map<EntryId, Draft> drafts;
  private final PointerResolver targets;
  private final boolean hidesAny;

  Withholding(List<Listing> listings, Map<EntryId, Draft> drafts) {
    this.drafts = drafts;
    this.hidesAny = listings.stream().anyMatch(listing -> !listing.withheld().isEmpty());
    this.targets = new PointerResolver(drafts);
    for (Listing listing : listings) {
      byKind.merge(listing.name(), listing.withheld(), Withheld::and);
      listing.withheld().records().stream()
          .map(Withheld.Dropped::values)
          .filter(values -> !values.isEmpty())
          .forEach(records::add);
    }
  }

  /** Takes the dropped records out of the others, and returns what each kind then withholds. */
  Map<String, Withheld> apply() {
    if (byKind.values().stream().allMatch(withheld -> withheld.records().isEmpty())) {
      return byKind;
    }
    Map<String, List<Withheld.Dropped>> parts = new HashMap<>();
    for (Draft part : drafts.values().stream().filter(this::liesInADroppedRecord).toList()) {
      drafts.remove(part.id());
      Withheld.Dropped dropped = new Withheld.Dropped(part.id().name(), part.hidden());
      parts.computeIfAbsent(part.id().kind(), kind -> new ArrayList<>()).add(dropped);
    }
    parts.forEach(
        (kind, all) -> byKind.merge(kind, new Withheld(all, List.of(), Set.of()), Withheld::and));
    indexes.clear();
    targets.forget();
    drafts.replaceAll((id, draft) -> draft.withoutLinks(this::isDropped, records));
    return byKind;
  }

  private boolean liesInADroppedRecord(Draft draft) {
    Pointer parent = draft.parent();
    return parent != null
        && !parent.kinds().contains(draft.id().kind())
        && isDropped(parent)
        && parent.kinds().stream()
            .anyMatch(kind -> withheld(kind).files().contains(draft.origin().place().file()));
  }

  private Withheld withheld(String kind) {
    return byKind.getOrDefault(kind, Withheld.NOTHING);
  }

  private boolean isDropped(Pointer pointer) {
    String by = Objects.requireNonNullElse(pointer.by(), "");
    for (String kind : pointer.kinds()) {
      if (indexes
          .computeIfAbsent(List.of(kind, by), key -> index(kind, by))
          .contains(pointer.value())) {
        return targets.find(pointer).isEmpty();
      }
    }
    return false;
  }

  private Set<String> index(String kind, String by) {
    Set<String> values = new HashSet<>();
    for (Withheld.Dropped record : withheld(kind).records()) {
      if (by.isEmpty() || by.equals("name")) {
        values.add(record.name());
      }
      new DataPath(by)
          .scalars(DataNode.quiet(record.values()))
          .forEach(hit -> values.add(Values.text(hit.datum().value())));
    }
    return values;
  }

  /** Returns a listing as a bundle may hold it. */
  Listing forBundle(Listing listing) {
    List<Draft> kept =
        listing.drafts().stream()
            .filter(draft -> drafts.containsKey(draft.id()))
            .map(this::asBundled)
            .toList();
    return listing.with(kept, Withheld.NOTHING, listing.audience());
  }

  /** Returns a draft without its omitted values, and with links that no longer need any. */
  Draft asBundled(Draft whole) {
    if (!hidesAny) {
      return whole;
    }
    Draft draft = whole.withoutLinks(this::isDropped, records);
    return draft.with(
        Values.object(draft.entry().properties()),
        draft.parent() == null ? null : byName(draft.parent(), draft).findFirst().orElse(null),
        draft.links().stream().flatMap(link -> byName(link, draft)).toList(),
        withheld(draft.id().kind()).omitFrom(draft.hidden()),
        draft.inherited());
  }

  /** Makes an engine's folder give what its bundle gives. */
  void stripEngines(Source primary) {
    drafts.values().stream()
        .filter(draft -> !draft.origin().source().equals(primary))
        .filter(draft -> draft.origin().source().isEditable())
        .map(this::asBundled)
        .toList()
        .forEach(draft -> drafts.put(draft.id(), draft));
  }

  private Stream<Pointer> byName(Pointer pointer, Draft from) {
    List<EntryId> found = targets.find(pointer);
    if (found.isEmpty()) {
      // A game may have the target, but the link must not carry an omitted value there.
      boolean isShown =
          pointer.at() != null && Values.at(from.entry().properties(), pointer.at()) != null;
      return isShown || withheld(from.id().kind()).paths().isEmpty()
          ? Stream.of(pointer)
          : Stream.empty();
    }
    return pointer.by() == null ? Stream.of(pointer) : found.stream().map(pointer::naming);
  }
}
