package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Language;
import com.spawnite.wiki.internal.view.page.PageInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The links from a page to itself in each of the site's languages. */
public final class LanguageLinks {
  private final SiteLanguages languages;
  private final @Nullable String siteUrl;
  private final Map<String, String> names = new LinkedHashMap<>();

  /**
   * One language's link.
   *
   * @param alternate the address for search engines; null where it leads to the language's home
   */
  public record Link(
      String tag, String name, String href, @Nullable String alternate, boolean isOwn) {}

  LanguageLinks(Wiki wiki) {
    languages = wiki.languages();
    siteUrl = wiki.settings().siteUrl();
    List<String> all = languages.all();
    for (String tag : all.size() > 1 ? all : List.<String>of()) {
      Language language = new Language(tag);
      names.put(tag, language.name(all.stream().filter(language::isSameAs).count() > 1));
    }
  }

  /** Returns no links for a site in one language. */
  List<Link> from(PageInfo page, String root, boolean exists) {
    // A page that was written only as a translation is in no other language.
    Node node = languages.firstTitles().isEmpty() ? null : page.node();
    boolean isEverywhere =
        exists && (node == null || languages.firstTitles().containsKey(node.url()));
    String path = isEverywhere ? page.url().url() : OutputPath.HOME.url();
    List<Link> links = new ArrayList<>();
    names.forEach(
        (tag, name) -> {
          String fromRoot = languages.folderOf(tag) + path;
          String href = root + languages.up() + fromRoot;
          String alternate = siteUrl == null ? href : siteUrl + fromRoot;
          links.add(
              new Link(
                  tag, name, href, isEverywhere ? alternate : null, tag.equals(languages.own())));
        });
    return links;
  }
}
