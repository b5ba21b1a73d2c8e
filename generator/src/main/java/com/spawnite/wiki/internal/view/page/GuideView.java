package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.FrontMatter;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guide, a page of the engine's manual, or <i>What's new</i>.
 *
 * @param children the pages of the folder whose index this is
 * @param documents the kinds and entries that name this page as theirs
 */
public record GuideView(
    PageNode node,
    List<NavItem> crumbs,
    FrontMatter frontMatter,
    List<Wiki.Tag> tags,
    List<Heading> outline,
    @Nullable TileList children,
    @Nullable TileList documents,
    @Nullable TileList mentions,
    Target.@Nullable File file,
    Navigation.@Nullable Turn turn)
    implements PageView {
  /** One line of the outline. */
  public record Heading(String text, String anchor, boolean nested) {
    static Heading of(Page.Section section, PageNode page, boolean nested) {
      String text = Summaries.textOf(page, page.page().heading(section));
      return new Heading(text, Percent.encodeAnchor(section.anchor()), nested);
    }
  }

  public static GuideView of(PageNode page, Views views) {
    Wiki wiki = views.wiki();
    Lists lists = views.lists();
    Navigation navigation = views.navigation();
    Folder folder = page.folder();
    return new GuideView(
        page,
        navigation.crumbs(PageInfo.of(page)),
        page.page().frontMatter(),
        views.tagsOf(page),
        outline(page),
        folder != null && page.equals(folder.index())
            ? TileList.bounded(wiki, lists.of(folder), true)
            : null,
        TileList.bounded(wiki, lists.documents(page), true),
        TileList.bounded(wiki, lists.mentions(page, page.mentions()), false),
        page.role() == PageNode.Role.NEWS || wiki.edition().isForPlayers() ? null : page.file(),
        navigation.turn(page.url()));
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
        .map(section -> Heading.of(section, page, section.level() > top))
        .toList();
  }
}
