package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Words;
import com.spawnite.wiki.internal.emit.html.frame.Variables;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import com.spawnite.wiki.internal.view.page.Subject;
import java.util.List;

/** The home: the game's kinds, the guides and the overview. */
record HomePage(Site site) {
  private static final int MOST_ENTRIES = 50;

  Subject subject() {
    return Subject.ofList(OutputPath.HOME, site.wiki().title());
  }

  String render() {
    Wiki wiki = site.wiki();
    Links links = site.linksFrom(OutputPath.HOME);
    // An engine has no overview, but its manual has a front page.
    PageNode overview =
        wiki.overview() == null && wiki.isEngineSite() ? wiki.manual().index() : wiki.overview();
    PageMap map = site.maps().home();
    Variables variables =
        map.groups().isEmpty()
            ? new Variables().with("map", null)
            : MapHtml.onTop(site, map, links);
    variables
        .with("description", wiki.settings().description())
        .with(
            "pagesFirst",
            map.groups().isEmpty() || wiki.isEngineSite() || site.frame().hasOnlyEngineEntries())
        .with("news", wiki.news())
        .with("kindsTitle", site.frame().kindsTitle())
        .with("entryCount", entryCount())
        .with("kinds", kinds(links))
        .with("moreKinds", site.maps().groups().ofHome().after(NodeList.BOUND))
        .with(
            "folders",
            site.frame().navigation().tops().stream().map(top -> section(top, links)).toList())
        .with("overview", overview == null ? null : new Prose(site, links).body(overview))
        .with("titleAnchor", overview == null ? null : overview.page().titleAnchor())
        .with(
            "overviewTitle",
            overview == null || overview.title().equalsIgnoreCase(wiki.title())
                ? "Overview"
                : overview.title());
    return site.frame().page("home", subject(), variables);
  }

  private String entryCount() {
    int all = site.wiki().entries().size();
    long own = site.wiki().entries().stream().filter(entry -> !entry.isEngine()).count();
    return own == 0 || own == all
        ? Words.count(all, "entry")
        : Words.count(own, "entry") + ", and " + (all - own) + " from the engine";
  }

  private List<Section> kinds(Links links) {
    return site.wiki().kinds().stream()
        .filter(kind -> !kind.entries().isEmpty())
        .limit(NodeList.BOUND)
        .map(kind -> section(kind, links))
        .toList();
  }

  private Section section(KindNode kind, Links links) {
    NodeList entries = site.maps().groups().of(kind);
    return new Section(
        "kind:" + Percent.encodePath(kind.name()),
        kind.name(),
        kind.title(),
        entries.size(),
        kind.url(),
        ListHtml.ofKind(kind, entries, MOST_ENTRIES, kind.url(), links));
  }

  private Section section(Folder top, Links links) {
    NodeList pages = site.lists().of(top);
    String id = top.equals(site.wiki().guides()) ? "guides" : "manual";
    return new Section(
        id,
        "sw:" + id,
        top.title(),
        pages.size(),
        top.url(),
        ListHtml.of(pages, 0, MOST_ENTRIES, links));
  }

  /** A folding list, with an arrow to its own page. */
  public record Section(
      String id, String icon, String title, int count, OutputPath url, String html) {}
}
