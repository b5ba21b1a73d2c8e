package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The files of one load that are in a further language. None is parsed until it is needed. */
final class Translations {
  private final Map<Original, Map<String, PageReader.Found>> byOriginal = new LinkedHashMap<>();

  /** Names a page without its ending, since a translation may be MDX where its original is not. */
  private record Original(Source source, String name) {
    static Original of(Source source, SourcePath path) {
      return new Original(source, PagePaths.withoutExtension(Words.composed(path.value())));
    }
  }

  /**
   * Takes the translations out of a source's files, and returns the rest by their paths without a
   * language. A picture in a language's folder is left out, and is copied where a page shows it.
   */
  Map<SourcePath, FileTree.Item> takeFrom(
      Source source, List<FileTree.Item> items, Problems problems) {
    Map<SourcePath, FileTree.Item> rest = new LinkedHashMap<>();
    LanguageSettings languages = source.settings().languages();
    for (FileTree.Item item : items) {
      TranslatedPath marked = TranslatedPath.of(source, item.path());
      if (marked == null
          && !languages.declared().isEmpty()
          && isUnlisted(source, item.path(), problems)) {
        continue;
      }
      FileTree.Item earlier = null;
      if (marked == null || languages.first().equals(languages.find(marked.language()))) {
        earlier = rest.putIfAbsent(marked == null ? item.path() : marked.original(), item);
      } else if (item.path().isMarkdown()) {
        PageReader.Found other =
            byOriginal
                .computeIfAbsent(
                    Original.of(source, marked.original()), key -> new LinkedHashMap<>())
                .putIfAbsent(
                    marked.language(), new PageReader.Found(source, item, marked.original()));
        earlier = other == null ? null : other.item();
      }
      if (earlier != null) {
        problems.add(
            Code.DUPLICATE_PAGE,
            source.files().place(item.path()),
            earlier.path() + " is the same page in the same language, so this one is left out",
            "merge the two");
      }
    }
    return rest;
  }

  /**
   * Reports a translation into a language that is not listed. It would otherwise be published as a
   * guide, even if its original is secret.
   */
  private static boolean isUnlisted(Source source, SourcePath file, Problems problems) {
    TranslatedPath marked =
        TranslatedPath.of(
            source,
            file,
            name ->
                LanguageTags.isTag(name)
                    && LanguageTags.base(name).length() == 2
                    && LanguageTags.isKnown(name));
    if (marked == null || !file.isMarkdown() || !hasOriginal(source, marked.original())) {
      return false;
    }
    problems.add(
        Code.SKIPPED_FILE.at(
            source.files().place(file),
            "is left out, since " + marked.language() + " is not one of the site's languages",
            "add it to languages in wiki.yml, or add its pages to exclude"),
        marked.language());
    return true;
  }

  /**
   * Returns the pages in one language: each one's translation, or else its original.
   *
   * @param drafts whether drafts are shown
   */
  static List<Content.PageFile> merge(
      List<Content.PageFile> originals,
      List<Content.PageFile> translations,
      Catalog catalog,
      boolean drafts,
      BiConsumer<Source, Problem> report) {
    Predicate<Content.PageFile> isShown = file -> drafts || !file.page().frontMatter().draft();
    Map<Original, Content.PageFile> left = new LinkedHashMap<>();
    translations.stream().filter(isShown).forEach(file -> left.put(keyOf(file), file));
    List<Content.PageFile> pages = new ArrayList<>();
    for (Content.PageFile file : originals) {
      Content.PageFile own = left.isEmpty() ? null : left.remove(keyOf(file));
      if (own != null && isForDevelopers(own) && !isForDevelopers(file)) {
        report.accept(
            own.source(),
            leftOut(
                own,
                "its original is not for developers only",
                "give the audience in " + file.path()));
        own = null;
      }
      if (isShown.test(file)) {
        pages.add(
            own == null
                ? file
                : new Content.PageFile(
                    file.source(),
                    file.path(),
                    file.address(),
                    own.page().translating(file.page()),
                    own.written(),
                    own.language()));
      }
    }
    for (Content.PageFile own : left.values()) {
      if (hasOriginal(own.source(), own.path())) {
        // Its original is excluded, and so is it.
        continue;
      }
      if (isOfAnEntry(own.address(), catalog)) {
        pages.add(own);
      } else {
        report.accept(
            own.source(),
            leftOut(
                own,
                "there is no " + own.path() + " for it to translate",
                "give it its original's name, or write that page too"));
      }
    }
    return pages;
  }

  /** The home, a kind and an entry have a page in every language, with or without prose. */
  private static boolean isOfAnEntry(SourcePath address, Catalog catalog) {
    if (!address.isUnder(Content.WIKI)) {
      return false;
    }
    String top =
        Words.loose(
            Words.singular(PagePaths.key(address.within(Content.WIKI).value()).split("/", 2)[0]));
    return top.isEmpty()
        || catalog.kinds().stream()
            .anyMatch(kind -> Words.loose(Words.singular(kind.name())).equals(top));
  }

  private static boolean isForDevelopers(Content.PageFile file) {
    return "developers".equals(file.page().frontMatter().audience());
  }

  private static Problem leftOut(Content.PageFile file, String why, String hint) {
    return Code.ORPHAN_PAGE.at(
        file.source().files().place(file.written()), "is left out, since " + why, hint);
  }

  private static Original keyOf(Content.PageFile file) {
    return Original.of(file.source(), file.path());
  }

  /** Tells whether a page exists in the first language, which its file's path may also name. */
  private static boolean hasOriginal(Source source, SourcePath path) {
    String first = source.settings().languages().first();
    return Stream.of(
            path,
            TranslatedPath.file(source, path, first),
            path.parent().child(path.stem() + "." + first + "." + path.extension()))
        .anyMatch(source.files()::isFile);
  }

  /** Leaves out the translations of a file that is no page, such as a sidebar's list. */
  void skip(Source source, SourcePath original, Problems problems) {
    Map<String, PageReader.Found> skipped = byOriginal.remove(Original.of(source, original));
    for (PageReader.Found file : skipped == null ? List.<PageReader.Found>of() : skipped.values()) {
      problems.add(
          Code.SKIPPED_FILE,
          source.files().place(file.item().path()),
          "is not read, since " + original + " gives the sidebar of every language",
          "remove it; a translated page shows its own title there");
    }
  }

  /** Returns the best translation of each page that has one for a language. */
  List<PageReader.Found> in(String language) {
    List<PageReader.Found> chosen = new ArrayList<>();
    byOriginal.forEach(
        (original, files) -> {
          // The original comes first among the regions of its own language.
          List<String> tags =
              new ArrayList<>(List.of(original.source().settings().languages().first()));
          tags.addAll(files.keySet());
          PageReader.Found best = files.get(LanguageTags.best(tags, language));
          if (best != null) {
            chosen.add(best);
          }
        });
    return chosen;
  }
}
