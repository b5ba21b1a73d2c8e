package com.spawnite.wiki.internal.kind.draft;

import static java.util.stream.Collectors.toSet;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An entry whose references have not yet been looked up.
 *
 * @param entry its fields, with plain properties. Its own parent and links are ignored
 * @param hidden the values of its record that are not shown, but that links may find it by
 * @param inherited the name of the record that gave each inherited value, by its dotted path
 */
public record Draft(
    Entry entry,
    Origin origin,
    @Nullable Pointer parent,
    List<Pointer> links,
    @Nullable BodyText prose,
    Map<String, @Nullable Object> hidden,
    Map<String, String> inherited) {
  /** Makes the stub that a draft's link names. */
  public static Draft stub(EntryId id, Draft from) {
    Origin linker = from.origin;
    Origin origin =
        new Origin(linker.source(), linker.place(), linker.isEngine(), Origin.Evidence.LINK);
    Entry entry = Entry.builder(id.kind(), id.name()).build();
    return new Draft(entry, origin, null, List.of(), null, Map.of(), Map.of());
  }

  /** Takes an entry from a kind in code. */
  public static Draft of(Entry entry, Source origin, Place place, Predicate<Link> isOptional) {
    List<Pointer> links = new ArrayList<>();
    for (Link link : entry.links()) {
      links.add(
          Pointer.of(link, isOptional.test(link) ? Pointer.Missing.IGNORE : Pointer.Missing.WARN));
    }
    Pointer parent = entry.parent() == null ? null : Pointer.to(entry.parent());
    BodyText prose =
        entry.body() == null
            ? null
            : new BodyText(
                entry.body(),
                "markdown",
                origin.pagesFolder().child(entry.id().kind()).child("index.md"),
                null);
    return new Draft(entry, new Origin(origin, place), parent, links, prose, Map.of(), Map.of());
  }

  /** Returns a copy that is carried by these entities. */
  public Draft usedBy(List<String> entities) {
    return with(entry.toBuilder().usedBy(entities).build());
  }

  public Draft with(Entry fields) {
    return new Draft(fields, origin, parent, links, prose, hidden, inherited);
  }

  public Draft with(List<Pointer> otherLinks, @Nullable BodyText otherProse) {
    return new Draft(entry, origin, parent, otherLinks, otherProse, hidden, inherited);
  }

  public EntryId id() {
    return entry.id();
  }

  /** Returns its parent, and then its links. */
  public List<Pointer> pointers() {
    return parent == null ? links : Stream.concat(Stream.of(parent), links.stream()).toList();
  }

  /** Returns a copy with other references, and with what is left of its values. */
  public Draft with(
      Map<String, @Nullable Object> properties,
      @Nullable Pointer otherParent,
      List<Pointer> otherLinks,
      Map<String, @Nullable Object> otherHidden,
      Map<String, String> otherInherited) {
    Entry rest = entry.toBuilder().properties(properties).build();
    return new Draft(rest, origin, otherParent, otherLinks, prose, otherHidden, otherInherited);
  }

  /** Returns a copy that does not name the targets which the test finds hidden. */
  public Draft withoutLinks(Predicate<Pointer> isHidden, Set<Object> hiddenRecords) {
    List<Pointer> gone = pointers().stream().filter(isHidden).toList();
    if (gone.isEmpty() && !holdsAny(entry.properties(), hiddenRecords)) {
      return this;
    }
    List<String> names = gone.stream().map(Pointer::value).toList();
    Set<String> paths = gone.stream().map(Pointer::at).filter(Objects::nonNull).collect(toSet());
    Redaction redaction = new Redaction(names, paths, hiddenRecords);
    Map<String, @Nullable Object> properties = redaction.apply(entry.properties());
    UnaryOperator<Pointer> moved =
        link -> link.with(redaction.applyToLink(link.values()), redaction.moved(link.at()));
    return with(
        properties,
        parent == null || isHidden.test(parent) ? null : moved.apply(parent),
        links.stream().filter(isHidden.negate()).map(moved).toList(),
        new Redaction(names, Set.of(), hiddenRecords).apply(hidden),
        redaction.moved(inherited));
  }

  private static boolean holdsAny(@Nullable Object value, Set<Object> records) {
    return !records.isEmpty()
        && Values.children(value).values().stream()
            .anyMatch(child -> records.contains(child) || holdsAny(child, records));
  }
}
