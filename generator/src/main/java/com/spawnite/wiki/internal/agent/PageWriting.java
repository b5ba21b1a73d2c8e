package com.spawnite.wiki.internal.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.WikiConventions;
import com.spawnite.wiki.internal.emit.WikiQuery;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import org.jspecify.annotations.Nullable;

/** Finds the file that a page belongs in, and refuses what should not be written. */
final class PageWriting {
  private PageWriting() {}

  /** Returns the file to write the text to. With neither kind nor name, that is the overview. */
  static SourcePath fileFor(Wiki wiki, @Nullable String kind, @Nullable String name, String text) {
    SourcePath file = find(wiki, kind, name);
    LanguageSettings languages = wiki.settings().languages();
    String language = wiki.language().tag();
    // In a further language, a page that is still its original must not replace that.
    TranslatedPath marked = TranslatedPath.of(wiki.primary(), file);
    if (languages.declared().indexOf(language) > 0
        && (marked == null || !language.equals(languages.find(marked.language())))) {
      file =
          TranslatedPath.file(wiki.primary(), marked == null ? file : marked.original(), language);
    }
    checkText(text, wiki.settings().limits());
    return file;
  }

  private static SourcePath find(Wiki wiki, @Nullable String kind, @Nullable String name) {
    if (wiki.isEngineSite()) {
      throw new ToolException(
          "This folder is an engine's, which has no wiki/. Edit its manual's files under "
              + wiki.primary().pagesFolder()
              + "/.");
    }
    if (kind == null && name == null) {
      PageNode overview = wiki.overview();
      return overview == null
          ? PagePaths.file(wiki.primary(), new SourcePath(WikiConventions.wikiOverviewPath()))
          : overview.written();
    }
    if (kind == null || name == null) {
      throw new ToolException(
          (kind == null ? "A name needs its kind." : "A kind needs a name.")
              + " Give both to write an entry's page (read_game_wiki lists the entries), or"
              + " neither to write the overview.");
    }
    EntryNode entry = WikiQuery.entry(wiki, new EntryId(kind, name));
    if (entry.isEngine()) {
      throw new ToolException(
          "%s is the engine's, and the engine's manual documents it: see read_wiki with path=\"%s\". Write about how the game uses it on the page of one of the game's entries, or in the overview."
              .formatted(entry.id(), Addresses.of(entry)));
    }
    return new SourcePath(entry.pagePath());
  }

  private static void checkText(String markdown, Limits limits) {
    if (markdown.isBlank()) {
      throw new ToolException("markdown is empty. Give the page's whole new text.");
    }
    if (markdown.getBytes(UTF_8).length > (long) limits.pageMegabytes() << 20) {
      throw new ToolException(
          "A page may have " + limits.pageMegabytes() + " MB at most. Write less.");
    }
  }
}
