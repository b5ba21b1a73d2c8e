package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.base.Words;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.page.Summaries;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages of one wiki as Markdown. Safe to use from several threads. */
public final class Twins {
  public static final OutputPath HOME = OutputPath.HOME.withExtension("md");

  private final Wiki wiki;
  private final Maps maps;
  private final Prose prose;

  public Twins(Wiki wiki) {
    this.wiki = wiki;
    this.maps = new Maps(wiki);
    this.prose = new Prose(wiki, maps);
  }

  /** Returns where a node's twin lies. That of a manual's page is its own source. */
  public static OutputPath pathOf(Node node) {
    return node instanceof PageNode page ? page.markdownUrl() : node.url().withExtension("md");
  }

  /** Returns the kinds, the entries, and the pages that neither they nor the home show. */
  public List<Node> nodes() {
    List<Node> nodes = new ArrayList<>(wiki.kinds());
    wiki.kinds().forEach(kind -> nodes.addAll(kind.entries()));
    for (PageNode page : wiki.pages()) {
      if (page.owner() == null && page.role() != PageNode.Role.OVERVIEW) {
        nodes.add(page);
      }
    }
    return nodes;
  }

  public String home() {
    TwinWriter twin = new TwinWriter(HOME);
    twin.heading(1, wiki.title()).paragraph(wiki.settings().description());
    PageNode overview = wiki.overview();
    if (overview != null) {
      prose.write(overview, overview.page().markdown(), twin);
    }
    list("Kinds", wiki.kinds(), twin);
    list("Guides", pages(PageNode.Role.GUIDE), twin);
    list("Changes", pages(PageNode.Role.NEWS), twin);
    list("Engine manual", pages(PageNode.Role.MANUAL), twin);
    if (!wiki.kinds().isEmpty()) {
      twin.heading(2, "Map").fence("mermaid", maps.flowchart(maps.home()));
    }
    return twin.finish();
  }

  /** Returns a node as Markdown; a manual's page too, with its values and links filled in. */
  public String of(Node node) {
    TwinWriter twin = new TwinWriter(pathOf(node));
    if (node instanceof EntryNode entry) {
      new EntryTwin(entry, twin, maps, prose).write();
    } else if (node instanceof KindNode kind) {
      kind(kind, twin);
    } else if (node instanceof PageNode page) {
      twin.heading(1, page.title()).paragraph(page.page().frontMatter().description());
      prose.write(page, page.page().markdown(), twin);
      list("Documents", page.documents(), twin);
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
    TwinWriter twin = new TwinWriter(pathOf(page));
    prose.write(page, section, twin);
    return twin.finish();
  }

  List<PageNode> pages(PageNode.Role role) {
    return wiki.pages().stream().filter(page -> page.role() == role).toList();
  }

  private void kind(KindNode kind, TwinWriter twin) {
    twin.heading(1, kind.title()).paragraph(kind.kind().description());
    twin.block().raw("- Kind: ").code(kind.name());
    twin.raw(", with " + Words.count(kind.entries().size(), "entry") + "\n");
    EntryTwin.manual(kind.reference(), twin);
    PageNode introduction = kind.introduction();
    if (introduction != null) {
      prose.write(introduction, introduction.page().markdown(), twin);
    }
    ComparisonTable table = ComparisonTable.of(wiki, kind);
    boolean hasTable = !kind.entries().isEmpty() && !table.columns().isEmpty();
    // A list of bare names would only repeat the table's first column.
    if (!hasTable || kind.entries().stream().anyMatch(entry -> !Summaries.of(entry).isEmpty())) {
      list("Entries", kind.entries(), twin);
    }
    if (hasTable) {
      Prose.table(table, twin.heading(2, "Comparison"));
    }
    twin.heading(2, "Map").fence("mermaid", maps.flowchart(maps.of(kind)));
  }

  private static void list(String title, List<? extends Node> nodes, TwinWriter twin) {
    if (!nodes.isEmpty()) {
      twin.heading(2, title);
      nodes.forEach(node -> twin.item(node.title(), twin.address(node, null), Summaries.of(node)));
    }
  }
}
