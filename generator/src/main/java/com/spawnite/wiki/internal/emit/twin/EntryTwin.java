package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.view.map.MapGroup;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import com.spawnite.wiki.internal.view.page.EntryView;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An entry as Markdown: its facts, its prose, its properties, its links and its diagrams. */
record EntryTwin(EntryNode entry, EntryView view, TwinWriter twin, Maps maps, ProseMarkdown prose) {

  void write() {
    twin.heading(1, view.header().title()).paragraph(view.header().description());
    facts();
    // Before our own headings, so that the page's headings keep their anchors.
    body();
    properties();
    links(view.map());
    mentions(entry.mentions(), twin);
    if (entry.history() != null) {
      prose.write(entry.history(), entry.history().page().markdown(), twin.section("history"));
    }
    String states = view.states();
    if (states != null) {
      twin.section("states").fence("mermaid", states);
    }
    twin.section("map").fence("mermaid", maps.flowchart(view.map()));
  }

  static void mentions(List<PageNode> pages, TwinWriter twin) {
    if (!pages.isEmpty()) {
      twin.section("mentioned-in");
      for (PageNode page : pages.subList(0, Math.min(pages.size(), NodeList.BOUND))) {
        twin.item(page.title(), twin.address(page, null), null);
      }
      if (pages.size() > NodeList.BOUND) {
        String more = twin.messages.get("twin.more", pages.size() - NodeList.BOUND);
        twin.raw("- ").text(more).raw("\n");
      }
    }
  }

  static void manual(@Nullable Reference reference, TwinWriter twin) {
    if (reference != null) {
      String address = twin.address(reference.page(), reference.anchor());
      twin.fact("twin.manual").link(reference.page().title(), address).raw("\n");
    }
  }

  private void facts() {
    twin.block().fact("twin.entry").code(entry.id().toString());
    twin.remark(entry.isEngine() ? "twin.engine" : "twin.game");
    if (entry.isMissingFromRegistry()) {
      twin.remark("twin.not-in-registry");
    }
    twin.raw("\n").fact("kind").link(entry.kind()).raw("\n");
    if (entry.parent() != null) {
      twin.fact("twin.part-of").link(entry.parent()).raw("\n");
    }
    codeFact("phase", view.header().phase());
    codeFact("twin.source", view.header().source() == null ? null : entry.entry().source());
    String picture = ProseMarkdown.address(view.header().image(), twin);
    if (picture != null) {
      twin.fact("twin.picture").raw("!").link(entry.title(), picture).raw("\n");
    }
    if (!entry.isEngine() && !prose.wiki().edition().isForPlayers()) {
      twin.fact("page").code(entry.pagePath());
      if (entry.page() == null || entry.page().role() != PageNode.Role.ENTRY) {
        twin.remark("twin.not-written");
      }
      twin.raw("\n");
    }
    manual(entry.reference(), twin);
    if (entry.gameGuide() != null) {
      twin.fact("twin.in-this-game").link(entry.gameGuide()).raw("\n");
    }
  }

  private void codeFact(String messageKey, @Nullable String value) {
    if (value != null) {
      twin.fact(messageKey).code(value).raw("\n");
    }
  }

  private void body() {
    Reference reference = entry.reference();
    if (!view.article().prose().isEmpty()) {
      view.article().prose().forEach(part -> prose.write(part, part.page().markdown(), twin));
    } else if (reference != null && !reference.throughKind()) {
      Fragment section = reference.markdownSection();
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
          .forEach((key, it) -> json.add("  " + Json.compact(key) + ": " + Json.compact(it)));
      twin.section("properties").fence("json", json.toString());
    }
  }

  private void links(PageMap map) {
    if (!map.groups().isEmpty()) {
      twin.section("twin.links");
    }
    for (MapGroup group : map.groups()) {
      twin.raw("- ").text(group.title()).raw("\n");
      group.shown().forEach(branch -> node(branch.node()));
      group.folded().forEach(branch -> node(branch.node()));
      MapGroup.Rest rest = group.rest();
      if (rest != null) {
        twin.raw("  ")
            .item(twin.messages.get("more", rest.count()), twin.address(rest.url(), null), null);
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
