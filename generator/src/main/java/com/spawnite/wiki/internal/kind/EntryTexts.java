package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.kind.draft.Draft;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Translates the entries of registries, dumps and Java kinds, which have no {@code fields}, by the
 * texts {@code KIND.NAME.title} and {@code KIND.NAME.description}.
 */
final class EntryTexts {
  private EntryTexts() {}

  /** Renames the drafts, and returns the texts that it used. */
  static Map<String, String> apply(Contribution part, Map<EntryId, Draft> drafts) {
    Map<String, String> used = new TreeMap<>();
    if (part.source().isEditable() && !part.texts().isDeclared()) {
      return used;
    }
    Set<EntryId> fromData = new HashSet<>();
    if (part.source().isEditable()) {
      part.data().kinds().forEach(kind -> kind.drafts().forEach(draft -> fromData.add(draft.id())));
    }
    drafts.replaceAll(
        (id, draft) -> {
          if (fromData.contains(id)) {
            return draft;
          }
          String key = id.kind() + "." + id.name();
          String title = used.computeIfAbsent(key + ".title", part.data().texts());
          String description = used.computeIfAbsent(key + ".description", part.data().texts());
          Entry entry = draft.entry();
          return title == null && description == null
              ? draft
              : draft.with(
                  entry.toBuilder()
                      .title(title != null ? title : entry.title())
                      .description(description != null ? description : entry.description())
                      .build());
        });
    return used;
  }
}
