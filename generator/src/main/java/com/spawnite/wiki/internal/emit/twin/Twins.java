package com.spawnite.wiki.internal.emit.twin;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Tree;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.page.ApiView;
import com.spawnite.wiki.internal.view.page.EntryView;
import com.spawnite.wiki.internal.view.page.GuideView;
import com.spawnite.wiki.internal.view.page.HomeView;
import com.spawnite.wiki.internal.view.page.KindView;
import com.spawnite.wiki.internal.view.page.PageView;
import com.spawnite.wiki.internal.view.page.Summaries;
import com.spawnite.wiki.internal.view.page.TileList;
import com.spawnite.wiki.internal.view.page.Views;
import com.spawnite.wiki.internal.view.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages of one wiki as Markdown. Safe to use from several threads. */
public final class Twins {
  public static final OutputPath HOME = OutputPath.HOME.withExtension("md");

  private final Wiki wiki;
  private final Views views;
  private final Maps maps;
  private final ProseMarkdown prose;

  public Twins(Wiki wiki) {
    this.wiki = wiki;
    this.views = new Views(wiki);
    this.maps = views.maps();
    this.prose = new ProseMarkdown(wiki);
  }

  /** Returns where a node's twin lies. That of a manual's page is its own source. */
  public static OutputPath pathOf(Node node) {
    return node instanceof PageNode page ? page.markdownUrl() : node.url().withExtension("md");
  }

  /** Returns the kinds, the entries, and the pages that neither they nor the home show. */
  public List<Node> nodes() {
    List<Node> nodes = new ArrayList<>(wiki.kinds());
    wiki.kinds().forEach(kind -> nodes.addAll(kind.entriesAndStubs()));
    for (PageNode page : wiki.pages()) {
      if (page.owner() == null && page.role() != PageNode.Role.OVERVIEW) {
        nodes.add(page);
      }
    }
    return nodes;
  }

  public String home() {
    TwinWriter twin = new TwinWriter(HOME, wiki.messages());
    HomeView home = HomeView.of(views);
    twin.heading(1, wiki.title()).paragraph(home.description());
    PageNode overview = wiki.overview();
    if (overview != null) {
      prose.write(overview, overview.page().markdown(), twin);
    }
    list("kinds", wiki.kinds(), twin);
    list("guides", pages(PageNode.Role.GUIDE), twin);
    list("twin.changes", pages(PageNode.Role.NEWS), twin);
    list("manual", pages(PageNode.Role.MANUAL), twin);
    if (home.map() != null) {
      twin.section("map").fence("mermaid", maps.flowchart(home.map()));
    }
    return twin.finish();
  }

  /** Returns a node as Markdown; a manual's page too, with its values and links filled in. */
  public String of(Node node) {
    TwinWriter twin = new TwinWriter(pathOf(node), wiki.messages());
    PageView view = views.of(node);
    if (view instanceof EntryView entry) {
      new EntryTwin(entry.entry(), entry, twin, maps, prose).write();
    } else if (view instanceof ApiView api) {
      twin.heading(1, node.title());
      if (node instanceof EntryNode entry && api.prose() != null) {
        twin.block().fact("twin.entry").code(entry.id().toString()).raw("\n");
        prose.write(api.prose(), api.prose().page().markdown(), twin);
      }
      for (TileList tiles :
          Stream.concat(api.types().stream(), Stream.of(api.subtypes(), api.entries()))
              .filter(Objects::nonNull)
              .toList()) {
        list(
            "api." + tiles.list().key(),
            tiles.tiles().stream().map(tile -> requireNonNull(tile.node().node())).toList(),
            twin);
      }
      EntryTwin.mentions(node instanceof EntryNode entry ? entry.mentions() : List.of(), twin);
    } else if (view instanceof KindView kind) {
      kind(kind, twin);
    } else if (view instanceof GuideView guide) {
      PageNode page = guide.node();
      twin.heading(1, page.title()).paragraph(guide.frontMatter().description());
      prose.write(page, page.page().markdown(), twin);
      list("twin.documents", page.documents(), twin);
      EntryTwin.mentions(page.mentions(), twin);
    }
    return twin.finish();
  }

  /** Returns the section under one of a page's headings, or null where none has the anchor. */
  public @Nullable String section(PageNode page, String anchor) {
    Fragment section = page.page().markdownSection(anchor);
    if (section == null) {
      return null;
    }
    TwinWriter twin = new TwinWriter(pathOf(page), wiki.messages());
    prose.write(page, section, twin);
    return twin.finish();
  }

  List<PageNode> pages(PageNode.Role role) {
    return wiki.pages().stream().filter(page -> page.role() == role).toList();
  }

  private void kind(KindView view, TwinWriter twin) {
    KindNode kind = view.kind();
    twin.heading(1, view.header().title()).paragraph(view.header().description());
    twin.block().fact("kind").code(kind.name());
    twin.remark("twin.with", wiki.messages().count("count.entries", kind.entries().size()))
        .raw("\n");
    EntryTwin.manual(kind.reference(), twin);
    PageNode introduction = view.introduction();
    if (introduction != null) {
      prose.write(introduction, introduction.page().markdown(), twin);
    }
    Tree tree = view.tree();
    if (tree != null) {
      ProseMarkdown.tree(
          tree, twin.heading(2, wiki.messages().get("tree.label", kind.title())).block());
    }
    TableView table = view.table();
    // A list of bare names would only repeat the table's first column.
    if (table == null
        || kind.entries().stream().anyMatch(entry -> !Summaries.of(entry).isEmpty())) {
      list("entries", kind.entries(), twin);
    }
    if (table != null) {
      ProseMarkdown.table(table.table(), kind.entries(), twin.section("comparison"));
    }
    twin.section("map").fence("mermaid", maps.flowchart(view.map()));
  }

  private static void list(String messageKey, List<? extends Node> nodes, TwinWriter twin) {
    if (!nodes.isEmpty()) {
      twin.section(messageKey);
      nodes.forEach(node -> twin.item(node.title(), twin.address(node, null), Summaries.of(node)));
    }
  }
}
