package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Html;
import java.util.ArrayList;
import java.util.List;

/** Lists a published site's pages for search engines. */
final class Sitemap {
  /** The most addresses that the protocol allows in one file. */
  private static final int MOST_URLS = 50_000;

  private static final OutputPath PATH = new OutputPath("sitemap.xml");

  private Sitemap() {}

  /** Returns one file, or for a huge site several and their index. */
  static List<SiteFile> of(String siteUrl, List<OutputPath> pages) {
    if (pages.size() <= MOST_URLS) {
      return List.of(file(PATH, false, siteUrl, pages));
    }
    List<SiteFile> files = new ArrayList<>();
    for (int from = 0; from < pages.size(); from += MOST_URLS) {
      OutputPath part = new OutputPath("sitemap-" + (files.size() + 1) + ".xml");
      files.add(
          file(
              part, false, siteUrl, pages.subList(from, Math.min(pages.size(), from + MOST_URLS))));
    }
    files.add(file(PATH, true, siteUrl, files.stream().map(SiteFile::path).toList()));
    return files;
  }

  private static SiteFile file(
      OutputPath path, boolean isIndex, String site, List<OutputPath> urls) {
    return SiteFile.text(path, () -> xml(isIndex, site, urls));
  }

  private static String xml(boolean isIndex, String site, List<OutputPath> urls) {
    String root = isIndex ? "sitemapindex" : "urlset";
    String item = isIndex ? "sitemap" : "url";
    StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    out.append("<" + root + " xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n");
    for (OutputPath url : urls) {
      out.append("<" + item + "><loc>" + Html.escape(site + url.url()) + "</loc></" + item + ">\n");
    }
    return out.append("</" + root + ">\n").toString();
  }
}
