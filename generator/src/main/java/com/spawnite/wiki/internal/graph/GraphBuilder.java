package com.spawnite.wiki.internal.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.graph.link.EntryFiles;
import com.spawnite.wiki.internal.graph.link.EntryLinker;
import com.spawnite.wiki.internal.graph.link.LinkResolver;
import com.spawnite.wiki.internal.graph.link.Mentions;
import com.spawnite.wiki.internal.graph.link.PageIndex;
import com.spawnite.wiki.internal.graph.link.Redirects;
import com.spawnite.wiki.internal.graph.link.References;
import com.spawnite.wiki.internal.graph.link.SourceFiles;
import com.spawnite.wiki.internal.graph.place.PageMatcher;
import com.spawnite.wiki.internal.graph.place.Sidebar;
import com.spawnite.wiki.internal.graph.place.SitePaths;
import com.spawnite.wiki.internal.graph.place.TagLists;
import com.spawnite.wiki.internal.graph.query.DeclaredColumns;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.PictureLooks;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Wiki}. Each pass lives in a sub-package, where it can only read the model, and
 * returns a value. This class alone stores those values on the nodes.
 */
public final class GraphBuilder {
  private final Wiki wiki;
  private final SourceFiles files;
  private final LinkResolver resolver;

  /** Builds the wiki, and reports every misplaced page and broken link. */
  public GraphBuilder(
      List<Source> sources,
      Catalog catalog,
      Content content,
      PageParser parser,
      Edition edition,
      @Nullable Host host,
      PictureLooks looks,
      Problems problems) {
    wiki = new Wiki(sources, catalog, parser, edition, host, content.withheld());
    for (Catalog.Listed listed : catalog.entries()) {
      add(new EntryNode(listed, requireNonNull(wiki.kind(listed.entry().id().kind()))));
    }
    content.pages().forEach(file -> wiki.pages.add(new PageNode(file)));

    store(PageMatcher.match(wiki, problems));
    addBodies(content.bodies());
    store(EntryLinker.link(wiki));
    store(SitePaths.assign(wiki, content, problems));
    wiki.navs = content.navs();
    store(Sidebar.arrange(wiki, content, problems));
    wiki.tags = TagLists.collect(wiki);

    PageIndex pages = new PageIndex(wiki);
    References references = References.find(wiki, pages, problems);
    store(references);
    files = new SourceFiles(pages, wiki);
    store(EntryFiles.find(wiki, files, looks, problems));
    DeclaredColumns.check(wiki, problems);

    resolver = new LinkResolver(wiki, pages, references, files, content.partial(), problems);
    resolveLinks(wiki.pages);
    Lazy<PageNode> top =
        new Lazy<>(() -> generated(wiki.parse("", ""), wiki.primary().pagesFolder()));
    wiki.redirects = Redirects.of(wiki, written -> resolver.find(written, top.get()), problems);
    Map<Node, List<PageNode>> mentions = Mentions.collect(wiki);
    wiki.entries().forEach(entry -> entry.mentions = mentions.getOrDefault(entry, List.of()));
    wiki.pages.forEach(page -> page.mentions = mentions.getOrDefault(page, List.of()));
  }

  public Wiki wiki() {
    return wiki;
  }

  private PageNode generated(Page page, SourcePath folder) {
    SourcePath file = folder.child("index.md");
    return new PageNode(
        new Content.PageFile(
            wiki.primary(), file, PagePaths.address(wiki.primary(), file), page, file, null));
  }

  public void addVersions(List<SiteVersion> versions) {
    wiki.versions = versions;
  }

  /** Gives entries the lists of their changes. */
  public void addHistory(Map<EntryNode, Page> lists) {
    lists.forEach(
        (entry, list) ->
            entry.history = shownAt(entry, generated(list, Content.WIKI), PageNode.Role.NEWS));
    resolveLinks(lists.keySet().stream().map(entry -> requireNonNull(entry.history)).toList());
  }

  /** Adds <i>What's new</i>, and marks the entries that it lists. */
  public void addNews(Page page, Map<EntryId, Wiki.Change> changes) {
    PageNode news = new PageNode(wiki.primary(), Content.WIKI.child("whats-new.md"), page);
    news.role = PageNode.Role.NEWS;
    news.url = new OutputPath("whats-new.html");
    resolveLinks(List.of(news));
    wiki.pages.add(news);
    wiki.news = news;
    wiki.changes = Map.copyOf(changes);
  }

  /**
   * Gives entries what their templates made: the parts before and after each one's own page.
   *
   * @param file the template's file, from which its relative links start
   */
  public void addTemplated(SourcePath file, Map<EntryNode, List<Page>> made) {
    List<PageNode> parts = new ArrayList<>();
    made.forEach(
        (entry, pages) -> {
          List<PageNode> own = new ArrayList<>();
          pages.forEach(
              page ->
                  own.add(
                      shownAt(
                          entry, new PageNode(wiki.primary(), file, page), PageNode.Role.BODY)));
          parts.addAll(own);
          if (entry.page != null) {
            own.add(own.size() - 1, entry.page);
          }
          own.removeIf(part -> part.page.body().isEmpty());
          entry.templated = own;
        });
    resolveLinks(parts);
  }

  /** Replaces a page's text. What other pages derived from it, such as mentions, is not updated. */
  public void replaceText(PageNode node, Page page) {
    node.page = page;
    resolver.forgetAnchors(node);
    resolveLinks(List.of(node));
  }

  private void resolveLinks(List<PageNode> pages) {
    Parallel.forEach(pages, page -> page.targets = resolver.resolve(page));
    for (PageNode page : pages) {
      page.targets.forEach(wiki.assets::use);
      if (page.source().settings().unsafeHtml()) {
        SourcePath folder = new SourcePath(page.url().value()).parent();
        page.page.body().parts().stream()
            .filter(Fragment.Text.class::isInstance)
            .forEach(html -> wiki.assets.useNamedIn(((Fragment.Text) html).text(), folder));
      }
    }
  }

  private void add(EntryNode entry) {
    wiki.entriesById.put(entry.id(), entry);
    entry.kind().entries.add(entry);
  }

  /** Gives each entry that has no page file the prose from its data, if it has any. */
  private void addBodies(Map<EntryId, Page> bodies) {
    for (EntryNode entry : wiki.entries()) {
      Catalog.Body body = entry.listed().body();
      Page parsed = body == null ? null : bodies.get(entry.id());
      if (body != null && parsed != null && entry.page == null) {
        PageNode page = new PageNode(entry.origin().source(), body.file(), parsed);
        entry.page = shownAt(entry, page, PageNode.Role.BODY);
        wiki.pages.add(page);
      }
      for (Doc file : body == null || body.doc() == null ? List.<Doc>of() : body.doc().members()) {
        OutputPath url = file.group().equals(Doc.FILE) ? file.url() : null;
        // A page's HTML is always cleaned, even if a bundle offers it as a file.
        if (url != null && !url.value().matches("(?is).*\\.x?html?")) {
          wiki.assets.publish(
              new Assets.Asset(
                  url,
                  entry.origin().source(),
                  new SourcePath(url.value()),
                  () -> Base64.getMimeDecoder().decode(file.text())));
        }
      }
    }
  }

  private static PageNode shownAt(Node owner, PageNode page, PageNode.Role role) {
    page.role = role;
    page.owner = owner;
    page.url = owner.url();
    return page;
  }

  private void store(PageMatcher.Matches matches) {
    matches.pageOnlyEntries().forEach(this::add);
    matches
        .entryPages()
        .forEach(
            (entry, page) -> {
              if (entry.isEngine() && !wiki.isEngineSite()) {
                entry.gameGuide = page;
                page.documents.add(entry);
              } else {
                entry.page = shownAt(entry, page, PageNode.Role.ENTRY);
              }
            });
    matches
        .introductions()
        .forEach(
            (kind, page) -> kind.introduction = shownAt(kind, page, PageNode.Role.INTRODUCTION));
    wiki.overview = matches.overview();
    if (wiki.overview != null) {
      wiki.overview.role = PageNode.Role.OVERVIEW;
      wiki.overview.untitled = wiki.messages().get("overview");
    }
  }

  private void store(Map<EntryNode, Connections> connections) {
    connections.forEach((entry, own) -> entry.connections = own);
    for (KindNode kind : wiki.allKinds()) {
      kind.entries.sort(EntryNode.ORDER);
      List<EntryNode> defined =
          kind.entries.stream()
              .filter(entry -> !entry.isStub() && !(entry.isApi() && entry.parent() != null))
              .toList();
      kind.listed = defined.isEmpty() ? kind.entries : defined;
    }
    wiki.kinds =
        wiki.allKinds().stream()
            .filter(kind -> !kind.entries.isEmpty())
            .sorted(
                Comparator.comparing(KindNode::tier)
                    .thenComparing(
                        wiki.language().isEnglish() ? KindNode::name : KindNode::title,
                        wiki.language().order()))
            .toList();
  }

  private void store(SitePaths.Addresses addresses) {
    addresses.pages().forEach((page, url) -> page.url = url);
    addresses.copies().forEach(this::copyMarkdown);
    addresses
        .files()
        .forEach(
            (file, url) -> {
              Assets.Asset asset = new Assets.Asset(url, file.source(), file.path());
              wiki.assets.offer(asset);
              // What an engine copies belongs to its manual, which players do not get.
              if (file.copy() != null
                  && (file.source().equals(wiki.primary()) || !wiki.edition().isForPlayers())) {
                wiki.assets.publish(asset);
              }
            });
  }

  /** A manual's page is also kept as Markdown, from which a game builds it again. */
  private void copyMarkdown(PageNode page, OutputPath url) {
    if (!wiki.edition().isForPlayers()) {
      page.copy = url;
      String text = page.page.standalone();
      wiki.assets.publish(
          new Assets.Asset(
              url,
              page.source(),
              page.written(),
              text == null ? null : () -> text.getBytes(UTF_8)));
    }
  }

  private void store(Sidebar.Tree tree) {
    tree.folderOfPage().forEach((page, folder) -> page.folder = folder);
    tree.numbered().forEach(page -> page.isNumbered = true);
    wiki.folders = List.copyOf(tree.folders().values());
    wiki.folders.forEach(folder -> folder.items().forEach(item -> wiki.assets.use(item.link())));
    wiki.guides = tree.folders().getOrDefault(SiteLayout.GUIDES, wiki.guides);
    wiki.manual = tree.folders().getOrDefault(SiteLayout.MANUAL, wiki.manual);
  }

  private void store(References references) {
    for (KindNode kind : wiki.allKinds()) {
      kind.reference = references.byNode().get(kind);
      if (kind.reference != null && !kind.entries.isEmpty()) {
        kind.reference.page().documents.add(kind);
      }
    }
    for (EntryNode entry : wiki.entries()) {
      entry.reference = references.byNode().get(entry);
      if (entry.reference != null && !entry.reference.throughKind()) {
        entry.reference.page().documents.add(entry);
      }
    }
  }

  private void store(EntryFiles found) {
    wiki.entries().forEach(entry -> entry.image = found.pictures().get(entry));
    wiki.allKinds().forEach(kind -> kind.image = found.pictures().get(kind));
    found.sources().forEach((entry, file) -> entry.sourceFile = file);
    found.pictures().values().forEach(wiki.assets::use);
    wiki.logo = found.logo();
    wiki.assets.use(wiki.logo == null ? null : new Target.Asset(wiki.logo, null));
  }
}
