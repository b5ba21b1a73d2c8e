package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.diff.EntryChange.LinkChange;
import com.spawnite.wiki.internal.diff.EntryChange.Status;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.builtin.KindRole;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What differs between two versions. Where an entry is defined, and who carries it, do not count.
 */
public final class Comparison {
  private static final Comparator<EntryId> BY_NAME =
      Comparator.comparing(EntryId::kind, Words.NATURAL_ORDER)
          .thenComparing(EntryId::name, Words.NATURAL_ORDER);

  private final Version before;
  private final Version after;
  private final List<EntryChange> changes = new ArrayList<>();
  private Usage usage;

  /** Whom a change concerns, in the order in which the notes tell of them. */
  enum Concern {
    GAME,
    ENGINE_USED,
    ENGINE_UNUSED
  }

  /**
   * Compares two versions.
   *
   * @param games where these are an engine's versions, a game as it is on each; else empty
   */
  public Comparison(Version before, Version after, List<Version> games) {
    this.before = before;
    this.after = after;
    this.usage = games.isEmpty() ? Usage.within(before, after) : Usage.by(games);
    for (Draft old : before.entries().values()) {
      if (!old.origin().isStub() && defined(after, old.id()) == null) {
        changes.add(EntryChange.whole(old, Status.REMOVED));
      }
    }
    for (Draft now : after.entries().values()) {
      Draft old = defined(before, now.id());
      if (!now.origin().isStub()) {
        changes.add(old == null ? EntryChange.whole(now, Status.ADDED) : compare(old, now));
      }
    }
    changes.removeIf(EntryChange::isNone);
    changes.sort(Comparator.comparing(EntryChange::id, BY_NAME));
  }

  /** Compares two versions as an edition shows them. */
  public static Comparison of(Version before, Version after, Version.Filter filter) {
    Comparison changes = new Comparison(before.keep(filter), after.keep(filter), List.of());
    if (filter.isForPlayers()) {
      // Players do not tell the engine from the game.
      changes.usage = Usage.by(List.of());
    }
    return changes;
  }

  /** Returns the entries of the later version that are new or changed. */
  public Map<EntryId, Wiki.Change> marks() {
    Map<EntryId, Wiki.Change> marks = new LinkedHashMap<>();
    for (EntryChange change : changes) {
      if (change.status() != Status.REMOVED) {
        marks.put(
            change.id(), change.status() == Status.ADDED ? Wiki.Change.ADDED : Wiki.Change.CHANGED);
      }
    }
    return marks;
  }

  /** Returns the anchors of the members that each type gained. */
  public Map<EntryId, List<String>> addedMembers() {
    return changes.stream()
        .filter(change -> EntryChange.isApi(change.entry()))
        .collect(
            Collectors.toMap(
                EntryChange::id,
                change ->
                    change.values().stream()
                        .filter(value -> value.status() == Status.ADDED)
                        .map(EntryChange.Value::path)
                        .toList()));
  }

  /** What became of a page that is no entry's own. */
  record GuideChange(String path, String title, Status status) {}

  /** Returns the guides that came, changed or went; none where a version does not list its own. */
  List<GuideChange> guides() {
    Map<String, @Nullable Object> old = before.guides();
    Map<String, @Nullable Object> now = after.guides();
    if (old == null || now == null) {
      return List.of();
    }
    List<GuideChange> guides = new ArrayList<>();
    for (String path :
        Stream.concat(old.keySet().stream(), now.keySet().stream()).distinct().toList()) {
      Status status = Status.between(old.get(path), now.get(path));
      Map<String, @Nullable Object> guide = Values.object(now.getOrDefault(path, old.get(path)));
      if (status != null) {
        guides.add(new GuideChange(path, String.valueOf(guide.get("title")), status));
      }
    }
    guides.sort(Comparator.comparing(GuideChange::title, Words.NATURAL_ORDER));
    return guides;
  }

  /** Returns the changes by kind, then by name. */
  List<EntryChange> changes() {
    return changes;
  }

  /** Returns what readers call a kind's entries, in the later version if it has the kind. */
  String pluralOf(String kind, Messages messages) {
    return (after.kinds().containsKey(kind) ? after : before).pluralOf(kind, messages);
  }

  Usage usage() {
    return usage;
  }

  /** Returns the later version where it has the entry, and else the earlier. */
  Version holding(EntryId id) {
    return after.entries().containsKey(id) ? after : before;
  }

  boolean stillHas(EntryId id) {
    return after.entries().containsKey(id);
  }

  /** A stub comes and goes with the links to it, and those are reported. */
  private static @Nullable Draft defined(Version version, EntryId id) {
    Draft draft = version.entries().get(id);
    return draft == null || draft.origin().isStub() ? null : draft;
  }

  private EntryChange compare(Draft old, Draft now) {
    if (EntryChange.isApi(now)) {
      // A type's links and its comments follow from its declarations, or are no change to its
      // users.
      return new EntryChange(
          now,
          Status.CHANGED,
          List.of(),
          ValueDiff.between(declarations(old), declarations(now)),
          List.of(),
          null);
    }
    return new EntryChange(
        now,
        Status.CHANGED,
        ValueDiff.between(fields(old), fields(now)),
        ValueDiff.between(properties(old), properties(now)),
        links(links(old), links(now)),
        page(now.id()));
  }

  private static Map<String, @Nullable Object> declarations(Draft type) {
    Map<String, @Nullable Object> all =
        new LinkedHashMap<>(Values.object(properties(type).get("members")));
    return Plain.adding(all, "class-description", properties(type).get("declaration"));
  }

  private static Map<String, @Nullable Object> fields(Draft draft) {
    Entry entry = draft.entry();
    Pointer parent = draft.parent();
    return Plain.object(
        "title", entry.title(),
        "description", entry.description(),
        "image", entry.image(),
        "page", entry.page(),
        "phase", entry.phase(),
        "parent", parent == null ? null : parent.kind() + ":" + parent.value());
  }

  private static Map<String, @Nullable Object> properties(Draft draft) {
    Map<String, @Nullable Object> properties = Values.object(draft.entry().properties());
    if (KindRole.of(draft.id().kind()) == KindRole.STATE_MACHINE) {
      // The state that a snapshot caught it in is no part of its design.
      properties = new LinkedHashMap<>(properties);
      properties.remove("world");
    }
    return properties;
  }

  private static Map<Link, Map<String, @Nullable Object>> links(Draft draft) {
    Map<Link, Map<String, @Nullable Object>> links = new LinkedHashMap<>();
    Map<Link, Integer> repeats = new HashMap<>();
    for (Pointer pointer : draft.links()) {
      Map<String, @Nullable Object> values = new LinkedHashMap<>(pointer.values());
      // Several rows of a join table give a list, whose order is only the file's.
      values.replaceAll(
          (key, value) ->
              value instanceof List<?> list ? list.stream().sorted(Json.ORDER).toList() : value);
      values.remove(Pointer.GROUP);
      values.remove(Pointer.CHOICE);
      // Links to one entry from several lists are told apart by their order.
      EntryId target = pointer.target();
      int earlier = repeats.merge(new Link(target, pointer.relation()), 1, Integer::sum);
      links.put(new Link(target, pointer.relation(), Map.of(Pointer.GROUP, earlier)), values);
    }
    return links;
  }

  private static List<LinkChange> links(
      Map<Link, Map<String, @Nullable Object>> old, Map<Link, Map<String, @Nullable Object>> now) {
    Set<Link> all = new LinkedHashSet<>(old.keySet());
    all.addAll(now.keySet());
    List<LinkChange> changes = new ArrayList<>();
    for (Link link : all) {
      Status status = now.containsKey(link) ? Status.CHANGED : Status.REMOVED;
      status = old.containsKey(link) ? status : Status.ADDED;
      List<EntryChange.Value> values =
          ValueDiff.between(old.getOrDefault(link, Map.of()), now.getOrDefault(link, Map.of()));
      if (status != Status.CHANGED || !values.isEmpty()) {
        changes.add(new LinkChange(link.target(), link.relation(), status, values));
      }
    }
    changes.sort(
        Comparator.comparing(LinkChange::status)
            .thenComparing(link -> Objects.toString(link.relation(), ""))
            .thenComparing(LinkChange::target, BY_NAME));
    return changes;
  }

  private @Nullable Status page(EntryId id) {
    if (before.pages() == null || after.pages() == null) {
      return null;
    }
    return Status.between(before.pages().get(id.toString()), after.pages().get(id.toString()));
  }
}
