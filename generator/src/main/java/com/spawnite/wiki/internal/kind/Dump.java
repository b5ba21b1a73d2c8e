package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataNode;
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
 */
public final class Dump {
  private static final String NAME_HINT = "each entry has a kind and a name, and each kind a name";

  private final Source source;
  private final boolean engine;
  private final boolean full;

  private Dump(Source source, boolean engine, boolean full) {
    this.source = source;
    this.engine = engine;
    this.full = full;
  }

  /**
   * Reads a dump.
   *
   * @param engine whether all of its entries are an engine's, whatever they say
   */
  public static List<Listing> read(DataNode root, Source source, boolean engine) {
    Dump dump = new Dump(source, engine, false);
    if (root.isObject()
        && !root.get("entries").isPresent()
        && !root.get("kinds").isPresent()
        && !root.fields().isEmpty()) {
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
        listings
            .computeIfAbsent(
                draft.id().kind(), name -> listing(name, entry.with(null), Listing.Effect.ADDS))
            .drafts()
            .add(draft);
      }
    }
    return List.copyOf(listings.values());
  }

  /** Reads what {@link #writeListings} wrote. */
  static List<Listing> readListings(DataNode root, Source source) {
    Dump dump = new Dump(source, true, true);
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
    List<Pointer> links = new ArrayList<>();
    for (DataNode link : entry.get("links").items()) {
      Pointer pointer = pointer(link);
      if (pointer != null) {
        links.add(pointer);
      }
    }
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
    return kind == null || name == null
        ? null
        : new Pointer(
            full && reference.get("kinds").isPresent()
                ? Stream.concat(Stream.of(kind), reference.get("kinds").texts().stream())
                    .distinct()
                    .toList()
                : List.of(kind),
            name,
            full ? reference.get("by").text() : null,
            reference.get("relation").text(),
            values(reference),
            full ? reference.get("at").text() : null,
            full ? Pointer.Missing.of(reference.get("missing")) : Pointer.Missing.WARN);
  }

  private static @Nullable BodyText prose(DataNode body) {
    String text = body.get("text").text();
    String format = body.get("format").text();
    SourcePath file = SourcePath.ROOT.resolve(Objects.toString(body.get("file").text(), ""));
    return text == null || format == null || file == null ? null : new BodyText(text, format, file);
  }

  static Map<String, @Nullable Object> write(List<Listing> listings) {
    return Plain.object(
        "kinds", listings.stream().map(Dump::writeKind).toList(),
        "entries",
            listings.stream()
                .flatMap(kind -> kind.drafts().stream())
                .map(Dump::writeDraft)
                .toList());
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
    Pointer parent = draft.parent();
    BodyText prose = draft.prose();
    Map<String, @Nullable Object> json = fields(draft.entry());
    Plain.adding(
        json,
        "phase",
        draft.entry().phase(),
        "parent",
        parent == null ? null : writePointer(parent));
    Plain.adding(
        json,
        "properties",
        draft.entry().properties(),
        "links",
        draft.links().stream().map(Dump::writePointer).toList());
    Plain.adding(
        json,
        "usedBy",
        draft.entry().usedBy(),
        "pageOnly",
        draft.origin().isPageOnly() ? true : null);
    if (prose != null) {
      json.put(
          "body",
          Plain.object(
              "text", prose.text(), "format", prose.format(), "file", prose.file().value()));
    }
    return Plain.adding(
        json,
        "hidden",
        draft.hidden(),
        "inherited",
        draft.inherited(),
        "stub",
        draft.origin().isStub() ? true : null);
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
    }
    return values;
  }
}
