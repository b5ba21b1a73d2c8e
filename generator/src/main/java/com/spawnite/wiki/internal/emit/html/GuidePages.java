package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.base.Lazy;
import com.spawnite.wiki.internal.emit.html.frame.Variables;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.page.Navigation;
import com.spawnite.wiki.internal.view.page.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The pages of the guides, of the engine's manual, and <i>What's new</i>. */
final class GuidePages {
  private final Site site;
  private final Lazy<Map<PageNode, List<Wiki.Tag>>> tags = new Lazy<>(this::tagsByPage);

  GuidePages(Site site) {
    this.site = site;
  }

  String render(PageNode page) {
    Links links = site.linksFrom(page.url());
    Navigation navigation = site.frame().navigation();
    Subject subject = Subject.of(page);
    Folder folder = page.folder();
    boolean isIndex = folder != null && page.equals(folder.index());
    Variables variables =
        new Variables()
            .with("crumbs", navigation.crumbs(subject))
            .with("titleAnchor", page.page().titleAnchor())
            .with("description", page.page().frontMatter().description())
            .with("isDraft", page.page().frontMatter().draft())
            .with("tags", tags.get().getOrDefault(page, List.of()))
            .with("outline", outline(page))
            .with("body", new Prose(site, links).body(page))
            .with(
                "children",
                folder != null && isIndex ? ListHtml.of(site.lists().of(folder), links) : "")
            .with("documents", ListHtml.of(site.lists().documents(page), links))
            .with("mentions", ListHtml.brief(site.lists().mentions(page, page.mentions()), links))
            .with("file", page.role() == PageNode.Role.NEWS ? null : links.attributes(page.file()))
            .with("path", page.path().value())
            .with("previous", navigation.previous(page))
            .with("next", navigation.next(page));
    return site.frame().page("guide", subject, variables);
  }

  /** Returns the headings of the two highest levels that the page uses. */
  private static List<Heading> outline(PageNode page) {
    List<Page.Section> sections = page.page().sections();
    int top =
        sections.stream().mapToInt(Page.Section::level).filter(level -> level > 0).min().orElse(0);
    return sections.stream()
        .filter(section -> section.level() > 0 && section.level() <= top + 1)
        .filter(section -> !section.anchor().equals(page.page().titleAnchor()))
        .limit(NodeList.BOUND)
        .map(
            section ->
                new Heading(
                    section.heading(),
                    Percent.encodeAnchor(section.anchor()),
                    section.level() > top))
        .toList();
  }

  private Map<PageNode, List<Wiki.Tag>> tagsByPage() {
    Map<PageNode, List<Wiki.Tag>> byPage = new HashMap<>();
    for (Wiki.Tag tag : site.wiki().tags()) {
      tag.pages().forEach(page -> byPage.computeIfAbsent(page, key -> new ArrayList<>()).add(tag));
    }
    return byPage;
  }

  /** One line of the outline. */
  public record Heading(String text, String anchor, boolean nested) {}
}
