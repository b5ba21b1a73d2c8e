package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Html;

/** A page that sends its reader on to another, and keeps the anchor. */
final class Forward {
  private Forward() {}

  static SiteFile page(OutputPath from, OutputPath to) {
    return page(from, from.linkTo(to));
  }

  /** Makes a page that leads to an address, which is relative to it or whole. */
  static SiteFile page(OutputPath from, String address) {
    return SiteFile.text(
        from,
        () ->
            """
        <!doctype html>
        <html><head><meta charset="utf-8"><title>%1$s</title><meta name="robots" content="noindex">
        <link rel="canonical" href="%1$s">
        <script>const to = document.querySelector("link").href; location.replace(to + (to.includes("#") ? "" : location.hash));</script>
        <noscript><meta http-equiv="refresh" content="0; url=%1$s"></noscript></head>
        <body><a href="%1$s">%1$s</a></body></html>
        """
                .formatted(Html.escape(address)));
  }
}
