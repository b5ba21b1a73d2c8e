package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.draft.BodyText;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The kind whose entries are the API reference. */
final class ApiKind {
  private static final String DEFINED_IN = "defined in";
  private static final Map<String, String> RELATIONS =
      new TreeMap<>(
          Map.of(
              "extends",
              "extended by",
              "implements",
              "implemented by",
              "takes",
              "taken by",
              "returns",
              "returned by",
              DEFINED_IN,
              "defines"));

  private ApiKind() {}

  /** Returns no listing for a source that has no reference. */
  static List<Listing> of(JavaRegistry java, Source source) {
    List<Draft> drafts = new ArrayList<>();
    for (JavaRegistry.Documented one : java.api()) {
      Draft draft = Draft.of(one.entry(), source, one.place(), link -> true);
      drafts.add(
          draft.with(
              draft.links(),
              BodyText.of(one.doc(), new SourcePath(Objects.toString(one.entry().source(), "")))));
    }
    KindInfo kind = new KindInfo(Doc.KIND, "API", "API", null, null, null, "braces", List.of());
    return drafts.isEmpty()
        ? List.of()
        : List.of(
            new Listing(
                kind,
                Listing.Effect.ADDS,
                drafts,
                Withheld.NOTHING,
                Map.of("audience", "developers")));
  }

  /**
   * Links each other entry to the type that defines it: the one that it was read from, or that of
   * its file.
   */
  static void link(Map<EntryId, Draft> drafts, Map<String, String> relations) {
    Map<List<Object>, String> byFile = new HashMap<>();
    drafts.values().stream()
        .filter(ApiKind::isApi)
        .forEach(type -> byFile.putIfAbsent(fileOf(type), type.id().name()));
    if (byFile.isEmpty()) {
      return;
    }
    RELATIONS.forEach(relations::putIfAbsent);
    drafts.replaceAll(
        (id, draft) -> {
          Object type =
              isApi(draft) || draft.entry().source() == null
                  ? null
                  : draft.hidden().getOrDefault("$type", byFile.get(fileOf(draft)));
          return type == null
              ? draft
              : draft.with(
                  Stream.concat(
                          draft.links().stream(),
                          Stream.of(
                              Pointer.of(
                                  new Link(new EntryId(Doc.KIND, type.toString()), DEFINED_IN),
                                  Pointer.Missing.IGNORE)))
                      .toList(),
                  draft.prose());
        });
  }

  private static boolean isApi(Draft draft) {
    return draft.id().kind().equals(Doc.KIND)
        && draft.prose() != null
        && draft.prose().doc() != null;
  }

  private static List<Object> fileOf(Draft draft) {
    return List.of(
        draft.origin().source(),
        Objects.toString(draft.entry().source(), "").replaceFirst("[:#]L?\\d+$", ""));
  }
}
