package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.settings.KindDeclaration;
import com.spawnite.wiki.internal.source.Source;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Translates entries by the texts {@code KIND.NAME.title} and {@code KIND.NAME.description}. That
 * is the only way for registries, dumps and Java kinds, which have no expressions.
 */
record EntryTexts(Contribution part, Map<String, String> used) {

  /**
   * Renames the drafts, and returns the texts that it used.
   *
   * @param origins the sources whose entries it may rename, since an engine's texts do not describe
   *     an entry that a game has replaced
   */
  static Map<String, String> apply(
      Contribution part, Set<Source> origins, Map<EntryId, Draft> drafts) {
    EntryTexts texts = new EntryTexts(part, new TreeMap<>());
    if (!part.source().isEditable() || part.texts().isDeclared()) {
      drafts.replaceAll(
          (id, draft) ->
              origins.contains(draft.origin().source()) ? texts.translated(draft) : draft);
    }
    return texts.used;
  }

  private Draft translated(Draft draft) {
    String title = text(draft.id(), "title");
    String description = text(draft.id(), "description");
    Entry entry = draft.entry();
    if (title == null && description == null) {
      return draft;
    }
    Entry.Builder renamed = entry.toBuilder().title(title != null ? title : entry.title());
    return draft.with(
        renamed.description(description != null ? description : entry.description()).build());
  }

  private @Nullable String text(EntryId id, String field) {
    KindDeclaration kind = part.source().settings().kinds().get(id.kind());
    return kind != null && kind.computed().contains(field)
        ? null
        : used.computeIfAbsent(id.kind() + "." + id.name() + "." + field, part.data().texts());
  }
}
