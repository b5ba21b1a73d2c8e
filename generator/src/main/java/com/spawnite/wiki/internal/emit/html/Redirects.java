package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.view.table.LongTables;
import java.util.List;
import java.util.stream.IntStream;

/** Redirects the further pages of a repeated table to those of the table that it repeats. */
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

  static List<SiteFile> of(LongTables.Repeat repeat) {
    String title = Html.escape(repeat.shared().table().kind().title());
    return IntStream.rangeClosed(2, repeat.own().pageCount())
        .mapToObj(page -> file(repeat.own().pageUrl(page), repeat.shared().pageUrl(page), title))
        .toList();
  }

  private static SiteFile file(OutputPath from, OutputPath to, String title) {
    return SiteFile.text(from, () -> PAGE.formatted(from.linkTo(to), title));
  }
}
