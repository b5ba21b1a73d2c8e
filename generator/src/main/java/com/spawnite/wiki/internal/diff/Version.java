package com.spawnite.wiki.internal.diff;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.emit.WikiJson;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Dump;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One version of a wiki, as its {@code wiki.json} has it. Every form of a version is brought to
 * this one, so all give the same answer.
 *
 * @param pages a digest of each entry's page, by {@code kind:name}; null where they are not known
 * @param guides the title and digest of each other page, by its file; null where they are not known
 */
public record Version(
    Map<String, KindInfo> kinds,
    Map<EntryId, Draft> entries,
    @Nullable Map<String, String> pages,
    @Nullable Map<String, @Nullable Object> guides) {

  /** Reads a {@code wiki.json} or a dump, or throws a {@link ProblemException}. */
  public static Version parse(String json, String label, Source origin, Limits limits) {
    return read(DataNode.quiet(DataFiles.json(json, label, limits)), label, origin);
  }

  private static Version read(DataNode root, String label, Source origin) {
    if (!root.isList() && !root.get("entries").isList()) {
      throw new ProblemException(
          Code.NO_WIKI,
          Place.of(label),
          "has no list of entries",
          "name a game's folder, a built site, its wiki.json or a jar");
    }
    Map<String, KindInfo> kinds = new HashMap<>();
    Map<EntryId, Draft> entries = new LinkedHashMap<>();
    for (Listing kind : Dump.read(root, origin, false)) {
      kinds.put(kind.name(), kind.kind());
      kind.drafts().forEach(draft -> entries.putIfAbsent(draft.id(), draft));
    }
    DataNode pages = root.get("pageDigests");
    return new Version(
        kinds,
        entries,
        pages.isObject() ? pages.textsByKey() : null,
        root.get("guides").isObject() ? root.get("guides").object() : null);
  }

  public static Version of(Wiki wiki) {
    return read(DataNode.quiet(WikiJson.of(wiki)), "wiki.json", wiki.primary());
  }

  /** Tells what an edition of the wiki shows today. */
  public interface Filter {
    boolean isForPlayers();

    boolean showsEntry(EntryId id, boolean isEngines);

    /** Returns an entry without the values that its kind hides. */
    Entry shown(Entry entry);

    boolean showsGuide(String path, @Nullable String audience);

    boolean showsPageOf(EntryId id);

    /** Returns the values beside a link of a kind's entry, without those that the kind omits. */
    Map<String, @Nullable Object> shownBeside(String kind, Map<String, @Nullable Object> values);

    /** Returns the folder that holds the pages today. */
    SourcePath pagesFolder();
  }

  /** Returns this version without all that is hidden today. */
  public Version keep(Filter filter) {
    Map<EntryId, Draft> kept = new LinkedHashMap<>();
    Map<String, String> keptPages = pages == null ? null : new HashMap<>(pages);
    Predicate<EntryId> shows =
        id -> filter.showsEntry(id, entries.containsKey(id) && entries.get(id).origin().isEngine());
    for (Draft whole : entries.values()) {
      EntryId id = whole.id();
      if (keptPages != null && !filter.showsPageOf(id)) {
        keptPages.remove(id.toString());
      }
      if (shows.test(id)) {
        Draft draft = whole.withoutLinks(link -> !shows.test(link.target()), Set.of());
        kept.put(
            id,
            draft
                .with(filter.shown(draft.entry()))
                .with(
                    draft.links().stream()
                        .map(
                            link ->
                                link.with(filter.shownBeside(id.kind(), link.values()), link.at()))
                        .toList(),
                    null));
      }
    }
    Map<String, @Nullable Object> keptGuides = guides == null ? null : new LinkedHashMap<>(guides);
    if (keptGuides != null) {
      keptGuides
          .keySet()
          .removeIf(path -> !filter.showsGuide(path, audienceOf(keptGuides.get(path))));
    }
    return new Version(kinds, kept, keptPages, keptGuides);
  }

  private static @Nullable String audienceOf(@Nullable Object guide) {
    return Values.text(Values.object(guide).get("audience"));
  }

  /** Tells whether it is an engine's own wiki, with no game in it. */
  public boolean isEngine() {
    return !entries.isEmpty()
        && entries.values().stream().allMatch(draft -> draft.origin().isEngine());
  }

  public boolean hasEngineEntries() {
    return entries.values().stream().anyMatch(draft -> draft.origin().isEngine());
  }

  String pluralOf(String kind, Messages messages) {
    return kinds.getOrDefault(kind, KindInfo.named(kind)).forSeveral(messages);
  }

  String titleOf(EntryId id) {
    Draft draft = entries.get(id);
    String title = draft == null ? null : draft.entry().title();
    return title == null ? Words.ofName(id.name()) : title;
  }
}
