package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An entry whose references have not yet been looked up.
 *
 * @param entry its fields, with plain properties. Its own parent and links are ignored
 * @param hidden the values of its record that are not shown, but that links may find it by
 */
public record Draft(
    Entry entry,
    Source origin,
    Place place,
    boolean engine,
    boolean pageOnly,
    @Nullable Pointer parent,
    List<Pointer> links,
    @Nullable BodyText prose,
    Map<String, @Nullable Object> hidden) {

  /** Takes an entry from a kind in code. */
  public static Draft of(Entry entry, Source origin, Place place, Predicate<Link> isOptional) {
    List<Pointer> links = new ArrayList<>();
    for (Link link : entry.links()) {
      EntryId target = link.target();
      links.add(
          new Pointer(
              target.kind(),
              target.name(),
              null,
              link.relation(),
              link.values(),
              null,
              isOptional.test(link)));
    }
    EntryId parent = entry.parent();
    return new Draft(
        entry,
        origin,
        place,
        origin.isEngine(),
        false,
        parent == null ? null : Pointer.to(parent),
        links,
        null,
        Map.of());
  }

  /** Returns a copy that is carried by these entities. */
  public Draft usedBy(List<String> entities) {
    Entry used = entry.toBuilder().usedBy(entities).build();
    return new Draft(used, origin, place, engine, pageOnly, parent, links, prose, hidden);
  }

  public EntryId id() {
    return entry.id();
  }
}
