package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.html.frame.Variables;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.page.Lists;
import com.spawnite.wiki.internal.view.page.NavItem;
import com.spawnite.wiki.internal.view.page.Navigation;
import com.spawnite.wiki.internal.view.page.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pages that hold only a list: a folder's, a tag's, and the pages of any long list. */
record ListPages(Site site) {
  private static final int NEARBY_PAGES = 3;

  List<HtmlPage> all() {
    Wiki wiki = site.wiki();
    Lists lists = site.lists();
    List<HtmlPage> pages = new ArrayList<>();
    for (Folder folder : wiki.folders()) {
      if (folder.index() == null) {
        pages.add(
            start(new Subject(folder.url(), folder.title(), null, folder), null, lists.of(folder)));
      }
    }
    if (!wiki.tags().isEmpty()) {
      pages.add(start(Subject.ofList(Navigation.TAGS, "Tags"), null, lists.tags()));
    }
    for (Wiki.Tag tag : wiki.tags()) {
      pages.add(
          start(
              Subject.ofList(tag.url(), "#" + tag.name()),
              NavItem.of("Tags", Navigation.TAGS),
              lists.of(tag)));
    }
    for (Lists.Paged paged : lists.paged()) {
      for (int number = 1; number <= paged.list().pageCount(); number++) {
        pages.add(page(paged, number));
      }
    }
    return pages;
  }

  private HtmlPage start(Subject subject, @Nullable NavItem parent, NodeList list) {
    return new HtmlPage(
        subject,
        () ->
            site.frame().plain(subject, parent, ListHtml.of(list, site.linksFrom(subject.url()))));
  }

  private HtmlPage page(Lists.Paged paged, int number) {
    NodeList list = paged.list();
    Subject subject =
        Subject.ofList(list.pageUrl(number), paged.ownerTitle() + ": " + list.title());
    NavItem owner = NavItem.of(paged.ownerTitle(), list.owner());
    return new HtmlPage(subject, () -> site.frame().plain(subject, owner, content(list, number)));
  }

  private String content(NodeList list, int number) {
    OutputPath here = list.pageUrl(number);
    int from = (number - 1) * NodeList.BOUND;
    int to = Math.min(list.size(), from + NodeList.BOUND);
    Set<Integer> numbers = new TreeSet<>(List.of(1, list.pageCount()));
    IntStream.rangeClosed(
            Math.max(1, number - NEARBY_PAGES), Math.min(list.pageCount(), number + NEARBY_PAGES))
        .forEach(numbers::add);
    List<NavItem> pager =
        numbers.stream()
            .map(
                other ->
                    new NavItem(
                        other.toString(), list.pageUrl(other), "", "", other == number, List.of()))
            .toList();
    return site.frame()
        .templates()
        .render(
            "partials/paged-list",
            new Variables()
                .with("root", here.toRoot())
                .with("range", (from + 1) + " to " + to + " of " + list.size())
                .with("list", ListHtml.of(list, from, to, site.linksFrom(here)))
                .with("pager", pager));
  }
}
