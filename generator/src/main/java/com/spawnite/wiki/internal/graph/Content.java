package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parsed pages and other files that a wiki is made from.
 *
 * @param pages the Markdown files under {@code wiki/} and {@code engine/}, source by source
 * @param files the other files there
 * @param bodies the prose that data files hold
 * @param partial whether engines were left out on purpose, so that links into them are not errors
 * @param navs the navigation of each source
 * @param withheld the labels of the files that no link, picture or include may publish
 */
public record Content(
    List<PageFile> pages,
    List<OtherFile> files,
    Map<EntryId, Page> bodies,
    boolean partial,
    Map<Source, Nav> navs,
    Set<String> withheld) {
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

  /**
   * An image or any other file beside the pages.
   *
   * @param copy the address that {@code copy} gives it, if any
   */
  public record OtherFile(Source source, SourcePath path, @Nullable OutputPath copy) {}

  public Content with(List<PageFile> otherPages, Map<EntryId, Page> otherBodies) {
    return new Content(otherPages, files, otherBodies, partial, navs, withheld);
  }

  public Content withholding(Collection<String> labels) {
    Set<String> all = new HashSet<>(withheld);
    all.addAll(labels);
    return new Content(pages, files, bodies, partial, navs, all);
  }

  /** Returns one source's part of this. */
  public Content of(Source source) {
    List<PageFile> ownPages = pages.stream().filter(page -> page.source().equals(source)).toList();
    List<OtherFile> own = files.stream().filter(file -> file.source().equals(source)).toList();
    return new Content(ownPages, own, bodies, true, navs, withheld);
  }

  /** Tells whether a file is withheld, or is the translation of one that is. */
  public boolean withholds(Source source, SourcePath file) {
    TranslatedPath marked = TranslatedPath.of(source, file);
    return withheld.contains(source.files().label(marked == null ? file : marked.original()));
  }

  /**
   * Leaves a withheld file out of a folder that is copied. One that {@code copy} names itself
   * stays.
   */
  public Content withoutHiddenCopies(Problems problems) {
    List<OtherFile> kept = new ArrayList<>();
    for (OtherFile file : files) {
      if (file.copy() == null
          || !withholds(file.source(), file.path())
          || file.source().settings().copy().stream()
              .anyMatch(copy -> copy.from().equals(file.path()))) {
        kept.add(file);
      } else {
        problems.add(
            Code.SKIPPED_FILE,
            file.source().files().place(file.path()),
            "is not copied with its folder, since it holds data that the wiki hides",
            "add it to exclude, or name it under copy to publish all of it");
      }
    }
    return new Content(pages, kept, bodies, partial, navs, withheld);
  }
}
