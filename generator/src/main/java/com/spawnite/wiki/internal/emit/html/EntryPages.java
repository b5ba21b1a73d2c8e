package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Json;
import com.spawnite.wiki.internal.emit.DataScript;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.emit.html.frame.Variables;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Route;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.view.map.Groups;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import com.spawnite.wiki.internal.view.map.StateDiagram;
import com.spawnite.wiki.internal.view.page.Excerpt;
import com.spawnite.wiki.internal.view.page.Header;
import com.spawnite.wiki.internal.view.page.NavItem;
import com.spawnite.wiki.internal.view.page.Subject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages of kinds and of entries. */
record EntryPages(Site site) {
  String kind(KindNode kind) {
    Links links = site.linksFrom(kind.url());
    Prose prose = new Prose(site, links);
    PageNode introduction = kind.introduction();
    Reference reference = kind.reference();
    NodeList entries = site.maps().groups().of(kind);
    Variables variables =
        withHeader(site.maps().of(kind), Header.of(kind, site.wiki()), links)
            .with("introduction", introduction == null ? "" : prose.body(introduction))
            .with("titleAnchor", introduction == null ? null : introduction.page().titleAnchor())
            .with("excerpt", reference == null ? "" : prose.excerpt(Excerpt.of(reference)))
            .with("manual", reference == null ? null : linkTo(reference, links))
            .with("count", entries.size())
            .with(
                "entries",
                ListHtml.ofKind(kind, entries, NodeList.BOUND, entries.pageUrl(1), links))
            .with("table", site.tables().ofKind(kind));
    return site.frame().page("kind", Subject.of(kind), variables);
  }

  String entry(EntryNode entry) {
    Links links = site.linksFrom(entry.url());
    Groups groups = site.maps().groups();
    MapGroup.Rest moreUsers = groups.entities().rows(entry).after(NodeList.BOUND);
    PageNode guide = entry.gameGuide();
    Variables variables =
        withHeader(site.maps().of(entry), Header.of(entry, site.wiki(), groups), links)
            .with("states", StateDiagram.of(entry))
            .with("properties", ValueHtml.properties(entry, links))
            .with("isEngine", entry.isEngine())
            .with("userCount", entry.entry().usedBy().size())
            .with("users", ValueHtml.usedBy(entry, groups.entities(), links))
            .with("moreUsers", moreUsers)
            .with("guide", guide == null ? null : NavItem.of(guide.title(), guide.url()))
            .with("mentionCount", entry.mentions().size())
            .with(
                "mentions", ListHtml.brief(site.lists().mentions(entry, entry.mentions()), links));
    addPage(entry, variables, links);
    return site.frame().page("entry", Subject.of(entry), variables);
  }

  private Variables withHeader(PageMap map, Header header, Links links) {
    return MapHtml.onTop(site, map, links)
        .with("header", header)
        .with("picture", links.address(header.image()))
        .with("book", links.attributes(header.book()))
        .with("source", links.attributes(header.source()));
  }

  /** Its own page or the manual's; else its kind's; else the offer to write one. */
  private void addPage(EntryNode entry, Variables variables, Links links) {
    Prose prose = new Prose(site, links);
    PageNode own = entry.page();
    Reference reference = own == null ? entry.reference() : null;
    Excerpt excerpt =
        own != null ? Excerpt.of(own) : reference == null ? null : Excerpt.of(reference);
    boolean isShared = reference != null && reference.throughKind();
    boolean isMissing = own == null && !entry.isEngine() && !site.wiki().isEngineSite();
    variables
        .with("excerpt", excerpt == null ? "" : prose.excerpt(excerpt))
        .with("isSection", excerpt != null && excerpt.isSection())
        .with(
            "whole",
            excerpt == null
                ? null
                : whole(excerpt.page(), isShared ? "" : prose.body(excerpt.page()), links))
        .with("shared", isShared ? sharedPageUrl(entry.kind()).url() : null)
        .with("missingPath", isMissing ? entry.pagePath() : null)
        .with("facts", isMissing ? AgentFacts.of(entry) : null);
  }

  /** Lists each kind's manual page as data, which the entries without a route of their own load. */
  List<SiteFile> sharedPages() {
    List<SiteFile> files = new ArrayList<>();
    for (KindNode kind : site.wiki().kinds()) {
      Reference reference = kind.reference();
      if (reference != null
          && kind.entries().stream()
              .map(EntryNode::reference)
              .anyMatch(own -> own != null && own.throughKind())) {
        // Its links must work from any page in the kind's folder, so they start from none of them.
        Links links = site.linksFrom(kind.url().withExtension("js"));
        files.add(
            DataScript.file(
                sharedPageUrl(kind),
                () -> Json.compact(new Prose(site, links).body(reference.page()))));
      }
    }
    return files;
  }

  private static OutputPath sharedPageUrl(KindNode kind) {
    return new OutputPath(SiteLayout.LISTS + "/manual/" + kind.url().withExtension("js").value());
  }

  private static Whole whole(PageNode page, String html, Links links) {
    boolean isManual = page.role() == PageNode.Role.MANUAL;
    return new Whole(
        page.title(),
        page.page().titleAnchor(),
        isManual ? page.route().toString() : page.path().value(),
        links.attributes(isManual ? new Target.Internal(page, null) : page.file()),
        html);
  }

  private static ManualLink linkTo(Reference reference, Links links) {
    PageNode page = reference.page();
    String anchor = Excerpt.anchorOf(reference);
    return new ManualLink(
        page.title(),
        new Route(page.route().path(), anchor).toString(),
        links.to(page.url(), anchor));
  }

  /**
   * A page as <i>Read more</i> shows it.
   *
   * @param place its file's path, or a manual page's route
   * @param placeLink the attributes of the link that opens that place
   */
  public record Whole(
      String title,
      @Nullable String titleAnchor,
      String place,
      @Nullable String placeLink,
      String html) {}

  /** A page of the manual that is linked to, and not copied. */
  public record ManualLink(String title, String route, String href) {}
}
