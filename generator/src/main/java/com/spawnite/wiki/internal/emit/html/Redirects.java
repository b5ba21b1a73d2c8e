package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.NavReader;
import com.spawnite.wiki.internal.graph.place.SitePaths;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.view.table.LongTables;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps working the addresses that had pages of their own in an earlier release. */
final class Redirects {
  private static final String PAGE =
      """
      <!doctype html>
      <meta charset="utf-8">
      <meta http-equiv="refresh" content="0; url=%1$s">
      <title>%2$s</title>
      <a href="%1$s">%2$s</a>
      """;

  private Redirects() {}

  /** Leads from the further pages of a repeated table to those of the table that it repeats. */
  static List<SiteFile> of(LongTables.Repeat repeat) {
    String title = Html.escape(repeat.shared().table().kind().title());
    return IntStream.rangeClosed(2, repeat.own().pageCount())
        .mapToObj(page -> file(repeat.own().pageUrl(page), repeat.shared().pageUrl(page), title))
        .toList();
  }

  /** Leads from a sidebar's file, and from a Home.md that is the front page, to the front page. */
  static List<SiteFile> toFrontPages(Wiki wiki) {
    Map<OutputPath, OutputPath> moved = new TreeMap<>();
    for (Source source : wiki.sources()) {
      SourcePath top = PagePaths.top(source);
      // An engine's folder must give the site that its jar gives, which has no sidebar's file.
      boolean isEngineFolder = source.isEditable() && !source.equals(wiki.primary());
      List<String> sidebars = isEngineFolder ? List.of() : NavReader.LISTS;
      if (PagePaths.folder(source).equals(top)) {
        Stream.concat(Stream.of("Home.md"), sidebars.stream())
            .map(top::child)
            .filter(file -> source.files().isFile(file) && !isOrdinaryPage(wiki, file))
            .forEach(
                file ->
                    moved.put(
                        SitePaths.topPage(source, file.stem()),
                        source.isEngine() ? wiki.manual().url() : OutputPath.HOME));
      }
    }
    return moved.entrySet().stream()
        .filter(move -> isFree(wiki, move.getKey()))
        .map(move -> file(move.getKey(), move.getValue(), Html.escape(wiki.title())))
        .toList();
  }

  private static boolean isOrdinaryPage(Wiki wiki, SourcePath file) {
    return wiki.pages().stream().anyMatch(page -> page.address().equals(file));
  }

  private static boolean isFree(Wiki wiki, OutputPath path) {
    return Stream.concat(
            wiki.pages().stream().map(PageNode::url),
            wiki.assets().offered().stream().map(Assets.Asset::url))
        .noneMatch(url -> url.value().equalsIgnoreCase(path.value()));
  }

  private static SiteFile file(OutputPath from, OutputPath to, String title) {
    return SiteFile.text(from, () -> PAGE.formatted(from.linkTo(to), title));
  }
}
