package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What a built-in kind lists its entries from. */
record KindContext(RegistryKind kind, Registries registries, World world) {

  /** Lists an entry for each registration in the kind's own registry. */
  List<Draft> each(BiConsumer<Registered, Entry.Builder> details) {
    return each(registries.all(kind.registry()), details);
  }

  List<Draft> each(
      Collection<Registered> registrations, BiConsumer<Registered, Entry.Builder> details) {
    List<Draft> drafts = new ArrayList<>();
    for (Registered registered : registrations) {
      Entry.Builder entry = entry(registered);
      details.accept(registered, entry);
      drafts.add(draft(registered, entry));
    }
    return drafts;
  }

  /** Starts an entry with the fields that any registration may have. */
  Entry.Builder entry(Registered registered) {
    String description = registered.get("description").text();
    return Entry.builder(kind.name(), registered.name())
        .description(description == null ? null : description.strip())
        .page(registered.get("wiki").text())
        .source(registered.get("source").text())
        .image(picture(registered));
  }

  /** A game may use {@code image} for a name of its own, so only a picture's file counts. */
  private static @Nullable String picture(Registered registered) {
    String written = registered.get("image").value() instanceof String text ? text : null;
    SourcePath file = written == null ? null : SourcePath.ROOT.resolve(written);
    boolean isThere =
        file != null && Media.isPicture(file) && registered.origin().files().isFile(file);
    return isThere ? written : null;
  }

  Draft draft(Registered registered, Entry.Builder entry) {
    return Draft.of(
        entry.build(), registered.origin(), registered.data().place(), kind.isOptional());
  }
}
