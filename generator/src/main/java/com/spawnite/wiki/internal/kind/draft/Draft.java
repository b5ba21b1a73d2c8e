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
 * @param inherited the name of the record that gave each inherited value, by its dotted path
 * @param stub whether it stands for something that links name and the game does not define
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
    Map<String, @Nullable Object> hidden,
    Map<String, String> inherited,
    boolean stub) {

  /** Makes the stub that a draft's link names. */
  public static Draft stub(EntryId id, Draft from) {
    Entry entry = Entry.builder(id.kind(), id.name()).build();
    return new Draft(
        entry,
        from.origin,
        from.place,
        from.engine,
        false,
        null,
        List.of(),
        null,
        Map.of(),
        Map.of(),
        true);
  }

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
        Map.of(),
        Map.of(),
        false);
  }

  /** Returns a copy that is carried by these entities. */
  public Draft usedBy(List<String> entities) {
    return with(entry.toBuilder().usedBy(entities).build());
  }

  public Draft with(Entry fields) {
    return new Draft(
        fields, origin, place, engine, pageOnly, parent, links, prose, hidden, inherited, stub);
  }

  public EntryId id() {
    return entry.id();
  }
}
