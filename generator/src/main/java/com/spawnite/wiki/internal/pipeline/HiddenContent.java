package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes out of the pages and their files all that is hidden in every edition. */
final class HiddenContent {
  private HiddenContent() {}

  /** Parses a page again without some of the files that it includes. */
  interface Reparser {
    Content.PageFile without(Content.PageFile page, Predicate<Page.Included> isWithheld);
  }

  /**
   * Drops the pages of the records that {@code where} drops, and withholds the data files of kinds
   * that hide something.
   */
  static Content remove(
      Content content, Catalog catalog, boolean showsDrafts, Reparser reparser, Problems problems) {
    Set<String> labels = new HashSet<>();
    Map<String, Set<String>> dropped = new HashMap<>();
    catalog
        .withheld()
        .forEach(
            (kind, withheld) -> {
              labels.addAll(withheld.isEmpty() ? Set.of() : withheld.files());
              withheld
                  .records()
                  .forEach(
                      record ->
                          dropped
                              .computeIfAbsent(folderKey(kind), key -> new HashSet<>())
                              .add(Words.loose(record.name())));
            });
    for (Catalog.Listed listed :
        dropped.isEmpty() ? List.<Catalog.Listed>of() : catalog.entries()) {
      dropped
          .getOrDefault(folderKey(listed.entry().id().kind()), new HashSet<>())
          .remove(Words.loose(listed.entry().id().name()));
    }
    Predicate<SourcePath> isOfDropped =
        address -> !dropped.isEmpty() && isOfDropped(address, dropped);
    List<Content.PageFile> pages = new ArrayList<>();
    for (Content.PageFile page : content.pages()) {
      if (isOfDropped.test(page.address())) {
        problems.add(
            Code.WITHHELD,
            page.source().files().place(page.written()),
            "is not published, since where drops its record",
            "move it out of its kind's folder to publish it as a guide");
        labels.add(page.source().files().label(page.path()));
      } else {
        pages.add(page);
      }
    }
    Content rest = content.withholding(labels);
    pages.replaceAll(
        page ->
            reparser.without(
                page,
                file -> {
                  Source source = page.source();
                  boolean isDraft = file.frontMatter().draft() && !showsDrafts;
                  boolean isHidden =
                      rest.withholds(source, file.path())
                          || (file.isWhole() && source.excludes(file.path()));
                  if (isDraft && source.isEditable()) {
                    problems.add(
                        Code.WITHHELD,
                        file.place(),
                        file.path() + " is a draft, so it is not included",
                        "publish it, or remove this line");
                  } else if (isHidden && source.isEditable()) {
                    problems.add(
                        Code.INVALID_DIRECTIVE,
                        file.place(),
                        file.path() + " is hidden or holds hidden data, so it is not included",
                        "keep a file that is only for including outside the pages' folder, and do not exclude it");
                  }
                  return isDraft || isHidden;
                }));
    return rest.with(pages, content.bodies()).withoutHiddenCopies(problems);
  }

  private static boolean isOfDropped(SourcePath address, Map<String, Set<String>> dropped) {
    List<String> names = new SourcePath(PagePaths.key(address.value())).names();
    Set<String> ofKind = names.size() > 2 ? dropped.get(folderKey(names.get(1))) : null;
    return ofKind != null
        && Stream.concat(
                names.stream().skip(2), Stream.of(String.join("/", names.subList(2, names.size()))))
            .anyMatch(name -> ofKind.contains(Words.loose(Percent.decode(name))));
  }

  static String folderKey(String kind) {
    return Words.loose(Words.singular(kind));
  }

  /**
   * A bundle holds a page with its includes in it, so one for players must hold none for
   * developers.
   */
  static Content forBundle(Content content, Reparser reparser) {
    Predicate<Page.Included> isForDevelopers =
        file ->
            EditionFilter.isForDevelopers(file)
                || (file.frontMatter().audience() == null
                    && content.pages().stream()
                        .anyMatch(other -> other.written().equals(file.path())));
    List<Content.PageFile> pages = new ArrayList<>(content.pages());
    pages.replaceAll(
        page ->
            "players".equals(page.page().frontMatter().audience())
                ? reparser.without(page, isForDevelopers)
                : page);
    return content.with(pages, content.bodies());
  }
}
