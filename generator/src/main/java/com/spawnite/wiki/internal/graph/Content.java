package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The parsed pages and other files that a wiki is made from.
 *
 * @param pages the Markdown files under {@code wiki/} and {@code engine/}, source by source
 * @param files the other files there
 * @param bodies the prose that data files hold
 * @param partial whether engines were left out on purpose, so that links into them are not errors
 * @param navs the navigation of each source
 */
public record Content(
    List<PageFile> pages,
    List<OtherFile> files,
    Map<EntryId, Page> bodies,
    boolean partial,
    Map<Source, Nav> navs) {
  /** A game's pages. */
  public static final SourcePath WIKI = new SourcePath("wiki");

  /** An engine's pages. */
  public static final SourcePath MANUAL = new SourcePath("engine");

  /**
   * A Markdown file, and its {@linkplain PageNode#address address}.
   *
   * @param path its file; for a translation, the file that it translates, which need not exist
   * @param written the file that holds its text
   * @param language the language of that text; null where the site made it
   */
  public record PageFile(
      Source source,
      SourcePath path,
      SourcePath address,
      Page page,
      SourcePath written,
      @Nullable String language) {
    public PageFile with(Page other) {
      return new PageFile(source, path, address, other, written, language);
    }
  }

  /** An image or any other file beside the pages. */
  public record OtherFile(Source source, SourcePath path) {}

  public Content with(List<PageFile> otherPages, Map<EntryId, Page> otherBodies) {
    return new Content(otherPages, files, otherBodies, partial, navs);
  }

  /** Returns one source's part of this. */
  public Content of(Source source) {
    return new Content(
        pages.stream().filter(page -> page.source().equals(source)).toList(),
        files.stream().filter(file -> file.source().equals(source)).toList(),
        bodies,
        true,
        navs);
  }
}
