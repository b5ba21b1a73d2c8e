package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the steps that make a {@link Wiki}. */
public final class GraphBuilder {
  private final Wiki wiki;
  private final LinkResolver resolver;

  /** Builds the wiki, and reports every page and link that is amiss. */
  public GraphBuilder(List<Source> sources, Catalog catalog, Content content, Problems problems) {
    wiki = new Wiki(sources, catalog);
    for (Catalog.Kind kind : catalog.kinds()) {
      wiki.kindsByName.put(kind.name(), new KindNode(kind, wiki.messages()));
    }
    EntryIndex entries = new EntryIndex(wiki);
    catalog.entries().forEach(entries::add);
    new PageMatcher(wiki, entries, problems).match(content);
    EntryLinker.link(wiki);
    SitePaths.assign(wiki, content, problems);
    TagLists.collect(wiki);
    Sidebar.arrange(wiki);
    PageIndex pages = new PageIndex(wiki);
    References references = new References(wiki, pages, problems);
    SourceFiles files = new SourceFiles(wiki, pages);
    resolver =
        new LinkResolver(wiki, entries, pages, references, files, content.partial(), problems);
    new EntryFiles(wiki, files, problems).resolve();
    DeclaredColumns.check(wiki, problems);
    Parallel.forEach(wiki.pages, resolver::resolve);
    collectMentions();
  }

  public Wiki wiki() {
    return wiki;
  }

  /** Adds <i>What's new</i>, and marks the entries that it tells of. */
  public void addNews(Page page, Map<EntryId, Wiki.Change> changes) {
    PageNode news = new PageNode(wiki.primary(), Content.WIKI.child("whats-new.md"), page);
    news.role = PageNode.Role.NEWS;
    news.url = new OutputPath("whats-new.html");
    resolver.resolve(news);
    wiki.pages.add(news);
    wiki.news = news;
    wiki.changes = Map.copyOf(changes);
  }

  /** Gives a page other text. What follows from it elsewhere, such as mentions, stays as it was. */
  public void replaceText(PageNode node, Page page) {
    node.setPage(page);
    resolver.resolve(node);
  }

  private void collectMentions() {
    for (PageNode page : byTitle(wiki.pages)) {
      for (Target target : page.targets) {
        Node node = mentionedBy(target);
        List<PageNode> mentions =
            node instanceof EntryNode entry
                ? entry.mentions
                : node instanceof PageNode other ? other.mentions : null;
        boolean isNew =
            mentions != null
                && (mentions.isEmpty() || !mentions.get(mentions.size() - 1).equals(page));
        if (mentions != null && isNew && !page.shownAt().equals(node)) {
          mentions.add(page);
        }
      }
    }
  }

  private static @Nullable Node mentionedBy(Target target) {
    if (target instanceof Target.Internal link) {
      return link.node() instanceof PageNode page ? page.shownAt() : link.node();
    }
    if (target instanceof Target.Value value) {
      return value.entry();
    }
    return target instanceof Target.MapOf map ? map.entry() : null;
  }

  static List<PageNode> byTitle(List<PageNode> pages) {
    return pages.stream()
        .map(page -> Map.entry(page.title(), page))
        .sorted(Map.Entry.comparingByKey(Words.NATURAL_ORDER))
        .map(Map.Entry::getValue)
        .toList();
  }
}
