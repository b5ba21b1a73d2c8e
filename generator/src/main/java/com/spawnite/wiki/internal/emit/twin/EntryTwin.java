package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.base.Json;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import com.spawnite.wiki.internal.view.map.StateDiagram;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An entry as Markdown: its facts, its prose, its properties, its links and its diagrams. */
final class EntryTwin {
  private final EntryNode entry;
  private final TwinWriter twin;
  private final Maps maps;
  private final Prose prose;

  EntryTwin(EntryNode entry, TwinWriter twin, Maps maps, Prose prose) {
    this.entry = entry;
    this.twin = twin;
    this.maps = maps;
    this.prose = prose;
  }

  void write() {
    twin.heading(1, entry.title()).paragraph(entry.description());
    facts();
    // Before our own headings, so that the page's headings keep their anchors.
    prose();
    properties();
    PageMap map = maps.of(entry);
    links(map);
    mentions(entry.mentions(), twin);
    String states = StateDiagram.of(entry);
    if (states != null) {
      twin.heading(2, "States").fence("mermaid", states);
    }
    twin.heading(2, "Map").fence("mermaid", maps.flowchart(map));
  }

  static void mentions(List<PageNode> pages, TwinWriter twin) {
    if (!pages.isEmpty()) {
      twin.heading(2, "Mentioned in");
      for (PageNode page : pages.subList(0, Math.min(pages.size(), NodeList.BOUND))) {
        twin.item(page.title(), twin.address(page, null), null);
      }
      if (pages.size() > NodeList.BOUND) {
        twin.raw("- and " + (pages.size() - NodeList.BOUND) + " more\n");
      }
    }
  }

  static void manual(@Nullable Reference reference, TwinWriter twin) {
    if (reference != null) {
      String address = twin.address(reference.page(), reference.anchor());
      twin.raw("- Manual: ").link(reference.page().title(), address).raw("\n");
    }
  }

  private void facts() {
    twin.block().raw("- Entry: ").code(entry.id().toString());
    twin.raw(entry.isEngine() ? ", the engine's" : ", the game's");
    twin.raw(entry.isMissingFromRegistry() ? ", not in the registry\n" : "\n");
    twin.raw("- Kind: ").link(entry.kind()).raw("\n");
    if (entry.parent() != null) {
      twin.raw("- Part of: ").link(entry.parent()).raw("\n");
    }
    codeFact("Phase", entry.entry().phase());
    codeFact("Source", entry.sourceFile() == null ? null : entry.entry().source());
    String picture = Prose.address(entry.image(), twin);
    if (picture != null) {
      twin.raw("- Picture: !").link(entry.title(), picture).raw("\n");
    }
    if (!entry.isEngine()) {
      boolean written = entry.page() != null && entry.page().role() == PageNode.Role.ENTRY;
      twin.raw("- Page: ").code(entry.pagePath()).raw(written ? "\n" : ", not written yet\n");
    }
    manual(entry.reference(), twin);
    if (entry.gameGuide() != null) {
      twin.raw("- In this game: ").link(entry.gameGuide()).raw("\n");
    }
  }

  private void codeFact(String name, @Nullable String value) {
    if (value != null) {
      twin.raw("- ").raw(name).raw(": ").code(value).raw("\n");
    }
  }

  private void prose() {
    Reference reference = entry.reference();
    if (entry.page() != null) {
      prose.write(entry.page(), entry.page().page().markdown(), twin);
    } else if (reference != null && !reference.throughKind()) {
      Page page = reference.page().page();
      Fragment section =
          reference.anchor() == null ? null : page.markdownSection(reference.anchor());
      if (section != null) {
        prose.write(reference.page(), section, twin);
      } else {
        twin.paragraph(Summaries.openingOf(reference.page()));
      }
    }
  }

  /** Writes JSON with a line for each property, which keeps a long array from filling the page. */
  private void properties() {
    if (!entry.properties().isEmpty()) {
      StringJoiner json = new StringJoiner(",\n", "{\n", "\n}\n");
      entry
          .properties()
          .forEach((key, value) -> json.add("  " + Json.compact(key) + ": " + Json.compact(value)));
      twin.heading(2, "Properties").fence("json", json.toString());
    }
  }

  private void links(PageMap map) {
    if (!map.groups().isEmpty()) {
      twin.heading(2, "Links");
    }
    for (MapGroup group : map.groups()) {
      twin.raw("- ").text(group.title()).raw("\n");
      group.shown().forEach(branch -> node(branch.node()));
      group.folded().forEach(branch -> node(branch.node()));
      MapGroup.Rest rest = group.rest();
      if (rest != null) {
        twin.raw("  ").item(rest.count() + " more", twin.address(rest.url(), null), null);
      }
    }
  }

  private void node(MapNode node) {
    twin.raw("  - ");
    if (node.entry() == null) {
      twin.text(node.title());
    } else {
      twin.link(node.title(), twin.address(node.entry(), null));
      twin.raw(" ").code(node.entry().id().toString());
    }
    if (node.note() != null) {
      twin.raw(" (").text(node.note()).raw(")");
    }
    twin.raw("\n");
  }
}
