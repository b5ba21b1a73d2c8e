package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.LanguageTags;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files of one load that are in a further language. None is parsed until it is needed. */
final class Translations {
  private final Map<Original, Map<String, PageReader.Found>> byOriginal = new LinkedHashMap<>();

  private record Original(Source source, SourcePath path) {}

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
      FileTree.Item earlier = null;
      if (marked == null || languages.first().equals(languages.find(marked.language()))) {
        earlier = rest.putIfAbsent(marked == null ? item.path() : marked.original(), item);
      } else if (item.path().isMarkdown()) {
        PageReader.Found other =
            byOriginal
                .computeIfAbsent(
                    new Original(source, marked.original()), key -> new LinkedHashMap<>())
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

  /** Leaves out the translations of a file that is no page, such as a sidebar's list. */
  void skip(Source source, SourcePath original, Problems problems) {
    Map<String, PageReader.Found> skipped = byOriginal.remove(new Original(source, original));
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
