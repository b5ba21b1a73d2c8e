package com.spawnite.wiki.internal.emit.html;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Redirect;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.link.LinkContext;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.markdown.OtherAnchors;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.value.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Pages that send their reader on to another, and keep the anchor. */
final class Forward {
  private static final String PAGE =
      """
      <!doctype html>
      <html><head><meta charset="utf-8"><title>%1$s</title><meta name="robots" content="noindex">
      <link rel="canonical" href="%1$s" data-anchors="%2$s">
      <script>const to = document.querySelector("link"), old = decodeURIComponent(location.hash.slice(1));
      const anchor = new Map(JSON.parse(to.dataset.anchors)).get(old);
      location.replace(to.href.includes("#") ? to.href : to.href + location.search + (anchor ? "#" + anchor : location.hash));</script>
      <noscript><meta http-equiv="refresh" content="0; url=%1$s"></noscript></head>
      <body><a href="%1$s">%1$s</a></body></html>
      """;

  private Forward() {}

  static SiteFile page(OutputPath from, OutputPath to) {
    return SiteFile.text(from, () -> PAGE.formatted(Html.escape(from.linkTo(to)), "[]"));
  }

  /**
   * Returns a page for each of a wiki's redirects, and reports one that would take the place of a
   * file.
   */
  static List<SiteFile> pages(Wiki wiki, List<SiteFile> others, Problems problems) {
    if (wiki.redirects().isEmpty()) {
      return List.of();
    }
    SiteLanguages languages = wiki.languages();
    Map<String, Object> taken = new HashMap<>();
    Stream.concat(
            others.stream().map(SiteFile::path),
            wiki.assets().published().stream().map(Assets.Asset::url))
        .forEach(file -> taken.put(PagePaths.folded(file.value()), file));
    List<SiteFile> files = new ArrayList<>();
    for (Redirect redirect : wiki.redirects()) {
      OutputPath from = redirect.from();
      Object to =
          redirect.to() instanceof Target.Internal link
              ? link.node().url()
              : redirect.to() instanceof Target.Listing list ? list.url() : redirect.to();
      boolean isUnderFile =
          Stream.iterate(
                  new SourcePath(from.value()).parent(),
                  at -> !at.equals(SourcePath.ROOT),
                  SourcePath::parent)
              .anyMatch(
                  at ->
                      taken.containsKey(PagePaths.folded(at.value()))
                          || at.extension().matches("md|json|txt")
                          || at.value().matches("v/[^/]+"));
      Object other = isUnderFile ? from : taken.putIfAbsent(PagePaths.folded(from.value()), to);
      if (other == null) {
        String address =
            requireNonNull(new Links(wiki, new OutputPath("\0")).address(redirect.to()));
        String href =
            redirect.to() instanceof Target.External
                ? address
                : languages.fromRoot(from).toRoot() + languages.folder() + address;
        files.add(
            SiteFile.text(
                from,
                () ->
                    PAGE.formatted(
                        Html.escape(href),
                        Html.escape(Json.compact(formerAnchors(redirect.to()))))));
      } else if (!other.equals(to) && (redirect.isAsked() || !from.equals(OutputPath.HOME))) {
        problems.add(
            redirect.isAsked() ? Code.INVALID_REDIRECT : Code.LOST_ADDRESS,
            redirect.place(),
            "the address " + from + " cannot forward, since the site has something else there",
            redirect.isAsked()
                ? "remove the redirect, or rename that page"
                : "link to this page from that one, or silence this code");
      }
    }
    return files;
  }

  private static List<List<String>> formerAnchors(Target target) {
    PageNode page = target instanceof Target.Internal link ? LinkContext.pageOf(link.node()) : null;
    return page == null
        ? List.of()
        : OtherAnchors.of(page.page()).entrySet().stream()
            .map(pair -> List.of(pair.getKey(), pair.getValue()))
            .toList();
  }
}
