package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.kind.builtin.DumpedUse;
import com.spawnite.wiki.internal.kind.builtin.Registered;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Listing;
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

/** Settles who has each name: the game over an add-on over the engine, and a dump over files. */
final class Merger {
  private final List<Contribution> parts;
  private final Source primary;
  private final Map<EntryId, Draft> merged = new LinkedHashMap<>();

  private Merger(List<Contribution> parts) {
    this.parts = parts;
    this.primary = parts.get(parts.size() - 1).source();
  }

  static Map<EntryId, Draft> merge(
      List<Contribution> parts, List<RegistryKind> builtIn, World world, boolean isLive) {
    return new Merger(parts).merge(builtIn, world, isLive);
  }

  private Map<EntryId, Draft> merge(List<RegistryKind> builtIn, World world, boolean isLive) {
    List<Draft> registered = new ArrayList<>();
    List<Draft> onlyInWorld = new ArrayList<>();
    for (RegistryKind kind : builtIn) {
      Set<Source> replaced = sourcesUpToLastReplacing(kind.name());
      for (Entry entry : kind.list(world)) {
        Registered origin = kind.originOf(entry);
        if (origin == null && !replaced.contains(primary)) {
          onlyInWorld.add(
              Draft.of(entry, primary, Place.of("registries/world.json"), kind::isOptional));
        } else if (origin != null && !replaced.contains(origin.origin())) {
          registered.add(Draft.of(entry, origin.origin(), origin.data().place(), kind::isOptional));
        }
      }
    }
    Map<String, Listing> lastInCode = new HashMap<>();
    parts.stream()
        .flatMap(part -> part.listings().stream())
        .filter(listing -> listing.effect() == Listing.Effect.REPLACES)
        .forEach(listing -> lastInCode.put(listing.name(), listing));
    for (Contribution part : parts) {
      List<Draft> own = new ArrayList<>(registered);
      own.removeIf(draft -> !draft.origin().equals(part.source()));
      for (Listing listing : part.listings()) {
        lastInCode.remove(listing.name(), listing);
        if (!lastInCode.containsKey(listing.name())) {
          own.addAll(inThisWorld(listing, isLive));
        }
      }
      add(own, part.problems());
      add(dumped(part, world), part.problems());
    }
    onlyInWorld.forEach(draft -> merged.putIfAbsent(draft.id(), draft));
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

  /** The entities that an engine's own entries name are not those of the game's world. */
  private List<Draft> inThisWorld(Listing listing, boolean isLive) {
    return listing.drafts().stream()
        .map(
            draft ->
                draft.origin().equals(primary) || (isLive && draft.origin().isEditable())
                    ? draft
                    : draft.usedBy(List.of()))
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

  /** Adds entries that rank alike, and above all that came before. */
  private void add(List<Draft> drafts, Problems problems) {
    Map<EntryId, Draft> firsts = new HashMap<>();
    for (Draft draft : drafts) {
      Draft first = firsts.putIfAbsent(draft.id(), draft);
      if (first == null) {
        merged.merge(draft.id(), draft, Merger::takeOver);
      } else {
        problems.add(
            Code.DUPLICATE_ENTRY.at(
                draft.place(),
                draft.id() + " is listed twice, and the one at " + first.place() + " is kept",
                "remove or rename one of them"),
            draft.id().kind());
      }
    }
  }

  private static Draft takeOver(Draft earlier, Draft later) {
    if (later.pageOnly()) {
      return earlier;
    }
    // A running game prints its engine's entries too, whose files are still the engine's.
    Source origin =
        later.engine() && !later.origin().isEngine() ? earlier.origin() : later.origin();
    boolean sameOwner = origin.equals(earlier.origin());
    return new Draft(
        later.entry(),
        origin,
        later.place(),
        later.engine(),
        false,
        later.parent(),
        later.links(),
        sameOwner && later.prose() == null ? earlier.prose() : later.prose(),
        sameOwner && later.hidden().isEmpty() ? earlier.hidden() : later.hidden());
  }
}
