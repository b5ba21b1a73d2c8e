package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.draft.BodyText;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes {@code {kinds, entries}}: a finished dump, and the fuller form in which a bundle
 * keeps the entries of its own kinds with their references still open.
 *
 * @param engine whether all entries are an engine's, whatever they say
 * @param full whether it reads the fuller form
 */
public record Dump(Source source, boolean engine, boolean full) {
  private static final String NAME_HINT = "each entry has a kind and a name, and each kind a name";

  /**
   * Reads a dump.
   *
   * @param engine whether all of its entries are an engine's, whatever they say
   */
  public static List<Listing> read(DataNode root, Source source, boolean engine) {
    Dump dump = new Dump(source, engine, false);
    boolean isOther =
        root.isObject() && !root.get("entries").isPresent() && !root.get("kinds").isPresent();
    if (isOther && !root.fields().isEmpty()) {
      root.get("entries").expected("a list", "a dump is {\"kinds\": […], \"entries\": […]}");
    }
    Map<String, Listing> listings = new LinkedHashMap<>();
    for (DataNode kind : root.isList() ? List.<DataNode>of() : root.get("kinds").items()) {
      String name =
          kind.value() instanceof String ? kind.text() : kind.get("name").requiredText(NAME_HINT);
      if (name != null) {
        listings.putIfAbsent(
            name, listing(name, kind.isObject() ? kind : kind.with(null), Listing.Effect.ADDS));
      }
    }
    for (DataNode entry : root.isList() ? root.items() : root.get("entries").items()) {
      Draft draft = dump.draft(entry);
      if (draft != null) {
        String kind = draft.id().kind();
        Listing listing =
            listings.computeIfAbsent(
                kind, key -> listing(kind, entry.with(null), Listing.Effect.ADDS));
        listing.drafts().add(draft);
      }
    }
    return List.copyOf(listings.values());
  }

  /** Reads what {@link #writeListings} wrote. */
  static List<Listing> readListings(DataNode root, Source source) {
    Dump dump = new Dump(source, source.isEngine(), true);
    List<Listing> listings = new ArrayList<>();
    for (DataNode kind : root.get("kinds").items()) {
      String name = kind.get("name").requiredText(NAME_HINT);
      String written = kind.get("effect").text();
      Listing.Effect effect =
          Stream.of(Listing.Effect.values())
              .filter(known -> known.name().equalsIgnoreCase(written))
              .findFirst()
              .orElse(Listing.Effect.ADDS);
      if (name != null) {
        Listing listing = listing(name, kind, effect);
        kind.get("entries").items().stream()
            .map(dump::draft)
            .filter(Objects::nonNull)
            .forEach(listing.drafts()::add);
        listings.add(
            listing.with(listing.drafts(), Withheld.NOTHING, kind.get("audience").object()));
      }
    }
    return listings;
  }

  private static Listing listing(String name, DataNode kind, Listing.Effect effect) {
    return new Listing(KindInfo.read(name, kind), effect, new ArrayList<>());
  }

  private @Nullable Draft draft(DataNode entry) {
    String kind = entry.get("kind").requiredText(NAME_HINT);
    String name = entry.get("name").requiredText(NAME_HINT);
    if (kind == null || name == null) {
      return null;
    }
    List<Pointer> links =
        entry.get("links").items().stream().map(this::pointer).filter(Objects::nonNull).toList();
    return new Draft(
        Entry.builder(kind, name)
            .title(entry.get("title").text())
            .description(entry.get("description").text())
            .page(entry.get("page").text())
            .source(entry.get(entry.get("source").isPresent() ? "source" : "file").text())
            .image(entry.get("image").text())
            .phase(entry.get("phase").text())
            .properties(entry.get("properties").object())
            .usedBy(entry.get("usedBy").texts())
            .build(),
        new Origin(
            source, entry.place(), engine || entry.get("engine").flag(false), evidence(entry)),
        pointer(entry.get("parent")),
        links,
        full ? prose(entry.get("body")) : null,
        full ? entry.get("hidden").object() : Map.of(),
        entry.get("inherited").textsByKey());
  }

  private static Origin.Evidence evidence(DataNode entry) {
    if (entry.get("stub").flag(false)) {
      return Origin.Evidence.LINK;
    }
    return entry.get("pageOnly").flag(false) ? Origin.Evidence.PAGE : Origin.Evidence.DEFINITION;
  }

  private @Nullable Pointer pointer(DataNode reference) {
    String hint = "write \"item:potion\" or {\"kind\": \"item\", \"name\": \"potion\"}";
    if (!reference.isObject()) {
      Optional<EntryId> id =
          reference.value() instanceof String text ? EntryId.parse(text) : Optional.empty();
      if (id.isEmpty() && reference.isPresent()) {
        reference.expected("a kind and a name", hint);
      }
      return id.map(Pointer::to).orElse(null);
    }
    String kind = reference.get("kind").requiredText(hint);
    String name = reference.get("name").requiredText(hint);
    if (kind == null || name == null) {
      return null;
    }
    // A dump's links are finished, so only the fuller form says how to look for a target.
    DataNode search = full ? reference : reference.with(null);
    return new Pointer(
        Stream.concat(Stream.of(kind), search.get("kinds").texts().stream()).distinct().toList(),
        name,
        search.get("by").text(),
        reference.get("relation").text(),
        values(reference),
        search.get("at").text(),
        Pointer.Missing.of(search.get("missing")));
  }

  private static @Nullable BodyText prose(DataNode body) {
    String text = body.get("doc").isPresent() ? "" : body.get("text").text();
    String format = body.get("format").text();
    SourcePath file = SourcePath.ROOT.reach(Objects.toString(body.get("file").text(), ""));
    return text == null || format == null
        ? null
        : new BodyText(
            text,
            format,
            file,
            body.get("doc").isPresent() ? Doc.read(body.get("doc").value()) : null);
  }

  static Map<String, @Nullable Object> write(List<Listing> listings) {
    Stream<Draft> drafts = listings.stream().flatMap(kind -> kind.drafts().stream());
    return Plain.object(
        "kinds", listings.stream().map(Dump::writeKind).toList(),
        "entries", drafts.map(Dump::writeDraft).toList());
  }

  static Map<String, @Nullable Object> writeListings(
      List<Listing> listings, Map<String, @Nullable Object> beside) {
    List<Object> kinds = new ArrayList<>();
    for (Listing listing : listings) {
      Map<String, @Nullable Object> kind = writeKind(listing);
      kind.put("effect", listing.effect().name().toLowerCase(Locale.ROOT));
      kind.putAll(Plain.object("audience", listing.audience()));
      kind.put("entries", listing.drafts().stream().map(Dump::writeDraft).toList());
      kinds.add(kind);
    }
    Map<String, @Nullable Object> json = Plain.object("kinds", kinds);
    json.putAll(beside);
    return json;
  }

  private static Map<String, @Nullable Object> writeKind(Listing listing) {
    return Plain.adding(listing.kind().json(), "columns", listing.kind().columns());
  }

  /** Returns the fields that start an entry in a dump and in {@code wiki.json}. */
  public static Map<String, @Nullable Object> fields(Entry entry) {
    return Plain.object(
        "kind", entry.id().kind(),
        "name", entry.id().name(),
        "title", entry.title(),
        "description", entry.description(),
        "page", entry.page(),
        "source", entry.source(),
        "image", entry.image());
  }

  private static Map<String, @Nullable Object> writeDraft(Draft draft) {
    Map<String, @Nullable Object> json = fields(draft.entry());
    json.putAll(
        Plain.object(
            "phase", draft.entry().phase(),
            "parent", draft.parent() == null ? null : writePointer(draft.parent()),
            "properties", draft.entry().properties(),
            "links", draft.links().stream().map(Dump::writePointer).toList(),
            "usedBy", draft.entry().usedBy(),
            "pageOnly", Plain.flag(draft.origin().isPageOnly()),
            "body", draft.prose() == null ? null : writeProse(draft.prose()),
            "hidden", draft.hidden(),
            "inherited", draft.inherited(),
            "stub", Plain.flag(draft.origin().isStub())));
    return json;
  }

  private static Object writeProse(BodyText it) {
    return Plain.object(
        "text",
        it.text(),
        "format",
        it.format(),
        "file",
        it.file().value(),
        "doc",
        it.doc() == null ? null : it.doc().json());
  }

  private static Map<String, @Nullable Object> writePointer(Pointer pointer) {
    String missing = pointer.missing().name().toLowerCase(Locale.ROOT);
    return Plain.object(
        "kind", pointer.kind(),
        "name", pointer.value(),
        "by", pointer.by(),
        "relation", pointer.relation(),
        "values", pointer.values(),
        "at", pointer.at(),
        "kinds", pointer.kinds().size() > 1 ? pointer.kinds() : null,
        "missing", missing.equals("warn") ? null : missing);
  }

  private static Map<String, @Nullable Object> values(DataNode link) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>(link.get("values").object());
    if (link.get("group").value() instanceof Numeral group) {
      values.put(Pointer.GROUP, group);
      values.compute(Pointer.CHOICE, (key, old) -> link.get("choice").flag(false) ? true : null);
    }
    return values;
  }
}
