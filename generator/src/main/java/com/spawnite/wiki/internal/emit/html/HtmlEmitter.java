package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.emit.Emitter;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.emit.html.frame.Frame;
import com.spawnite.wiki.internal.emit.html.frame.Slots;
import com.spawnite.wiki.internal.emit.html.frame.ThemeFiles;
import com.spawnite.wiki.internal.emit.html.frame.Variables;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.view.page.Lists;
import com.spawnite.wiki.internal.view.page.Subject;
import java.util.ArrayList;
import java.util.List;

/** Every HTML page, the theme, and the sitemap. */
public final class HtmlEmitter implements Emitter {
  @Override
  public List<SiteFile> files(Wiki wiki, Problems problems) {
    Slots slots = new Slots(wiki, problems);
    Site site = Site.of(wiki, slots);
    List<Node> nodes = new ArrayList<>(wiki.kinds());
    nodes.addAll(wiki.entries());
    wiki.pages().stream().filter(Lists::hasOwnFile).forEach(nodes::add);
    List<HtmlPage> pages = pagesOf(site, nodes);

    Previews previews = new Previews(nodes);
    List<SiteFile> files = new ArrayList<>(ThemeFiles.of(wiki, previews.shardCount(), problems));
    files.addAll(previews.files());
    files.addAll(new EntryPages(site).sharedPages());
    files.addAll(site.tables().files());
    String siteUrl = wiki.settings().siteUrl();
    if (siteUrl != null) {
      files.addAll(Sitemap.of(siteUrl, pages.stream().map(page -> page.subject().url()).toList()));
      Subject missing = Subject.ofList(Frame.NOT_FOUND, "Page not found");
      pages.add(
          new HtmlPage(missing, () -> site.frame().page("not-found", missing, new Variables())));
    }
    slots.check(pages.stream().map(HtmlPage::subject).toList(), problems);
    pages.forEach(page -> files.add(SiteFile.text(page.subject().url(), page.html())));
    return files;
  }

  private static List<HtmlPage> pagesOf(Site site, List<Node> nodes) {
    HomePage home = new HomePage(site);
    EntryPages entries = new EntryPages(site);
    GuidePages guides = new GuidePages(site);
    List<HtmlPage> pages = new ArrayList<>();
    pages.add(new HtmlPage(home.subject(), home::render));
    for (Node node : nodes) {
      if (node instanceof EntryNode entry) {
        pages.add(new HtmlPage(Subject.of(entry), () -> entries.entry(entry)));
      } else if (node instanceof KindNode kind) {
        pages.add(new HtmlPage(Subject.of(kind), () -> entries.kind(kind)));
      } else if (node instanceof PageNode page) {
        pages.add(new HtmlPage(Subject.of(page), () -> guides.render(page)));
      }
    }
    pages.addAll(new ListPages(site).all());
    return pages;
  }
}
