package com.spawnite.wiki.internal.view.map;

import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.text.Messages;
import org.jspecify.annotations.Nullable;

/** Writes a map as a Mermaid flowchart. Folded nodes are counted, as on a page that just opened. */
final class Flowchart {
  // Mermaid refuses a diagram past either of these, unless its host raises them.
  private static final int MOST_EDGES = 500;
  private static final int MOST_CHARACTERS = 50_000;

  private final StringBuilder out = new StringBuilder(512);
  private final int perGroup;
  private final boolean withOuterColumn;
  private final Messages messages;
  private int nodes;

  private Flowchart(int perGroup, boolean withOuterColumn, Messages messages) {
    this.messages = messages;
    this.perGroup = perGroup;
    this.withOuterColumn = withOuterColumn;
  }

  /** Writes all that Mermaid accepts: first the outer column goes, then the groups get shorter. */
  static String of(PageMap map, String accent, Messages messages) {
    Flowchart chart = new Flowchart(NodeList.BOUND, true, messages).write(map, accent);
    for (int perGroup = NodeList.BOUND; perGroup > 0 && !chart.fits(); perGroup /= 2) {
      chart = new Flowchart(perGroup, false, messages).write(map, accent);
    }
    return chart.out.toString();
  }

  private boolean fits() {
    return nodes <= MOST_EDGES && out.length() < MOST_CHARACTERS;
  }

  private Flowchart write(PageMap map, String accent) {
    out.append("flowchart LR\n  ");
    for (MapNode ancestor : map.chain()) {
      box(ancestor, styleOf(ancestor), true);
      out.append(" --> ");
    }
    int centre = box(map.centre(), "centre", true);
    out.append('\n');
    for (MapGroup group : map.groups()) {
      StringBuilder arrow = new StringBuilder(" -->|\"");
      group(centre, MermaidText.escape(group.title(), arrow).append("\"| ").toString(), group);
    }
    out.append("  classDef centre stroke:").append(accent).append(",stroke-width:3px\n");
    out.append("  classDef game stroke:").append(accent).append('\n');
    out.append("  classDef muted stroke-dasharray:3\n");
    return this;
  }

  private void group(int from, String arrow, MapGroup group) {
    int drawn = Math.min(perGroup, group.shown().size());
    for (MapGroup.Branch branch : group.shown().subList(0, drawn)) {
      out.append("  n").append(from).append(arrow);
      int node = box(branch.node(), styleOf(branch.node()), false);
      out.append('\n');
      if (withOuterColumn && branch.parts() != null) {
        group(node, " -.-> ", branch.parts());
      }
    }
    if (drawn < group.size()) {
      out.append("  n").append(from).append(arrow).append('n').append(nodes++);
      MermaidText.escape(messages.get("more", group.size() - drawn), out.append("([\""));
      out.append("\"]):::muted\n");
    }
  }

  private int box(MapNode node, String style, boolean isInChain) {
    MermaidText.escape(node.title(), out.append('n').append(nodes).append("(\""));
    if (isInChain && node.kind() != null) {
      MermaidText.escape(node.kind(), out.append(' '));
    }
    detail(isInChain ? null : node.kind());
    detail(node.name());
    detail(node.note());
    out.append("\"):::").append(style);
    return nodes++;
  }

  private void detail(@Nullable String text) {
    if (text != null) {
      MermaidText.escape(text, out.append(" · "));
    }
  }

  private static String styleOf(MapNode node) {
    return node.tier() == Tier.GAME ? "game" : "muted";
  }
}
