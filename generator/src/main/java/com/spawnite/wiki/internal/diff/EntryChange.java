package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What became of one entry.
 *
 * @param fields the changes to its title, description, picture, route, phase and parent
 * @param page what became of its prose, if anything
 */
record EntryChange(
    Draft entry,
    Status status,
    List<Value> fields,
    List<Value> values,
    List<LinkChange> links,
    @Nullable Status page) {

  enum Status {
    ADDED,
    REMOVED,
    CHANGED;

    /** Returns null where the two are equal. */
    static @Nullable Status between(@Nullable Object before, @Nullable Object after) {
      if (Objects.equals(before, after)) {
        return null;
      }
      return before == null ? ADDED : after == null ? REMOVED : CHANGED;
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A value that came, went or changed. Its status tells an absent value from a null. */
  record Value(String path, Status status, @Nullable Object before, @Nullable Object after) {}

  /**
   * A link that came, went or changed.
   *
   * @param values all of those beside a link that came or went, or those that changed
   */
  record LinkChange(EntryId target, @Nullable String relation, Status status, List<Value> values) {}

  static EntryChange whole(Draft entry, Status status) {
    return new EntryChange(entry, status, List.of(), List.of(), List.of(), null);
  }

  /** Tells whether an entry is a type of the API reference. */
  static boolean isApi(Draft entry) {
    return entry.id().kind().equals(Doc.KIND)
        && Values.object(entry.entry().properties()).containsKey("declaration");
  }

  EntryId id() {
    return entry.id();
  }

  boolean isNone() {
    return status == Status.CHANGED
        && fields.isEmpty()
        && values.isEmpty()
        && links.isEmpty()
        && page == null;
  }
}
