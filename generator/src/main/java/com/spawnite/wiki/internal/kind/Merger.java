package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.kind.builtin.DumpedUse;
import com.spawnite.wiki.internal.kind.builtin.Registries;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Keeps one entry for each id. A game's entry replaces an add-on's, which replaces the engine's.
 * Within one source, an entry of its dump replaces an entry of its files.
 */
final class Merger {
  private final List<Contribution> parts;
  private final Source primary;
  private final Map<EntryId, Draft> merged = new LinkedHashMap<>();

  Merger(List<Contribution> parts) {
    this.parts = parts;
    this.primary = parts.get(parts.size() - 1).source();
  }

  Map<EntryId, Draft> merge(Registries registries, World world, boolean isLive) {
    List<Draft> registered = new ArrayList<>();
    for (RegistryKind kind : RegistryKind.ALL) {
      Set<Source> replaced = sourcesUpToLastReplacing(kind.name());
      kind.list(registries, world).stream()
          .filter(draft -> !replaced.contains(draft.origin().source()))
          .forEach(registered::add);
    }
    Map<String, Listing> lastInCode = new HashMap<>();
    parts.stream()
        .flatMap(part -> part.listings().stream())
        .filter(listing -> listing.effect() == Listing.Effect.REPLACES)
        .forEach(listing -> lastInCode.put(listing.name(), listing));
    for (Contribution part : parts) {
      List<Draft> own = new ArrayList<>(registered);
      own.removeIf(draft -> !draft.origin().source().equals(part.source()));
      for (Listing listing : part.listings()) {
        lastInCode.remove(listing.name(), listing);
        if (!lastInCode.containsKey(listing.name())) {
          own.addAll(inThisWorld(listing, isLive));
        }
      }
      add(own, part.problems());
      add(dumped(part, world), part.problems());
    }
    if (!sourcesUpToLastReplacing("trait").contains(primary)) {
      Place place = Place.of("registries/world.json");
      for (Entry trait : registries.unregisteredTraits(world)) {
        merged.putIfAbsent(trait.id(), Draft.of(trait, primary, place, link -> false));
      }
    }
    return merged;
  }

  private List<Draft> dumped(Contribution part, World world) {
    List<Draft> dump = part.dump().stream().flatMap(listing -> listing.drafts().stream()).toList();
    if (dump.isEmpty() || part.source().equals(primary)) {
      return dump;
    }
    DumpedUse use = new DumpedUse(dump, world);
    return dump.stream().map(draft -> draft.usedBy(use.of(draft))).toList();
  }

  /** Clears the entities of an engine's entries, because they belong to another world. */
  private List<Draft> inThisWorld(Listing listing, boolean isLive) {
    Predicate<Source> isHere = source -> source.equals(primary) || (isLive && source.isEditable());
    return listing.drafts().stream()
        .map(draft -> isHere.test(draft.origin().source()) ? draft : draft.usedBy(List.of()))
        .toList();
  }

  private Set<Source> sourcesUpToLastReplacing(String kind) {
    Set<Source> seen = new HashSet<>();
    Set<Source> replaced = new HashSet<>();
    for (Contribution part : parts) {
      seen.add(part.source());
      for (Listing listing : part.listings()) {
        if (listing.name().equals(kind)
            && (listing.effect() == Listing.Effect.DECLARES
                || listing.effect() == Listing.Effect.REPLACES)) {
          replaced.addAll(seen);
        }
      }
    }
    return replaced;
  }

  /** Adds entries that replace any added earlier. Two with one id in this list are reported. */
  private void add(List<Draft> drafts, Problems problems) {
    Map<EntryId, Draft> firsts = new HashMap<>();
    for (Draft draft : drafts) {
      Draft first = firsts.putIfAbsent(draft.id(), draft);
      if (first == null) {
        merged.merge(draft.id(), draft, Merger::takeOver);
      } else {
        String message =
            draft.id() + " is listed twice, and the one at " + first.origin().place() + " is kept";
        Place place = draft.origin().place();
        problems.add(
            Code.DUPLICATE_ENTRY.at(place, message, "remove or rename one of them"),
            draft.id().kind());
      }
    }
  }

  private static Draft takeOver(Draft earlier, Draft later) {
    if (later.origin().isPageOnly() || later.origin().isStub()) {
      return earlier;
    }
    // A running game prints its engine's entries too, whose files are still the engine's.
    Origin from = later.origin();
    Source owner =
        from.isEngine() && !from.source().isEngine() ? earlier.origin().source() : from.source();
    boolean sameOwner = owner.equals(earlier.origin().source());
    return new Draft(
        later.entry(),
        new Origin(owner, from.place(), from.isEngine(), from.evidence()),
        later.parent(),
        later.links(),
        sameOwner && later.prose() == null ? earlier.prose() : later.prose(),
        sameOwner && later.hidden().isEmpty() ? earlier.hidden() : later.hidden(),
        later.inherited());
  }
}
