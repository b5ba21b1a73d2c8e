package com.spawnite.wiki.internal.emit.html;

import static java.util.stream.Collectors.joining;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Tree;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Resources;
import com.spawnite.wiki.internal.view.tree.TreeBoxes;
import com.spawnite.wiki.internal.view.tree.TreeLayout;
import com.spawnite.wiki.internal.view.tree.TreeLayout.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Writes a tree as nested lists of links, which a wide window moves to their places over the lines.
 *
 * <p>An item is lit while its variable {@code --nN} has a value. Pointing at it gives it one, and
 * it otherwise falls back on those of the items that need it. So all that an item needs lights up
 * without a script, and the markup grows only with the number of links.
 */
public final class TreeHtml {
  /** Deeper items start a list again, or a phone would have no room for them. */
  private static final int DEEPEST = 5;

  private static final int CORNER = 6;
  private static final int MOST_NAMED = 12;
  private static final String STYLES =
      Resources.text("theme/styles/tree.css").replaceAll("(?ms)/\\*.*?\\*/|^ +", "");

  private final StringBuilder out = new StringBuilder();
  private final Links links;
  private final Messages messages;

  public TreeHtml(Links links) {
    this.links = links;
    this.messages = links.wiki().messages();
  }

  public String draw(Tree tree) {
    if (tree.entries().findAny().isEmpty()) {
      return "";
    }
    TreeBoxes boxes = TreeBoxes.of(tree);
    out.append("<div class=\"tree\" role=\"group\" aria-label=\"");
    Html.escape(messages.get("tree.label", tree.kind().title()), out);
    out.append("\" style=\"").append(place("w", "h", boxes.size())).append("\">");
    styles(tree);
    tree.parts().forEach(part -> new Drawing(tree, part, boxes).write());
    if (!tree.unconnected().isEmpty()) {
      out.append("<div class=\"tree-rest\"><p>");
      Html.escape(messages.get("tree.unconnected"), out).append("</p><ul>");
      for (EntryNode entry : tree.unconnected()) {
        out.append("<li><a class=\"tree-box\"");
        box(entry, boxes);
        out.append("</li>");
      }
      out.append("</ul></div>");
    }
    return out.append("</div>").toString();
  }

  /** Writes the styles in place, so that a page without a tree loads none of them. */
  private void styles(Tree tree) {
    out.append("<style>@layer spawnite{");
    out.append(STYLES);
    int most = tree.parts().stream().mapToInt(part -> part.items().size()).max().orElse(0);
    for (int i = 0; i < most; i++) {
      out.append(".tree-part:has(.n" + i + ":is(:hover,:focus-visible)){--n" + i + ":1!important}");
    }
    out.append("}</style>");
  }

  /** Writes the rest of an entry's link, whose opening tag has been started. */
  private void box(EntryNode entry, TreeBoxes boxes) {
    out.append(" href=\"").append(links.to(entry.url(), null)).append("\">");
    out.append(links.picture(entry)).append("<b>");
    Html.escape(entry.title(), out).append("</b>");

    List<EntryNode> pictures = boxes.picturesOf(entry);
    if (!pictures.isEmpty()) {
      out.append("<span class=\"tree-pictures\" aria-hidden=\"true\">");
      // The last place of a full row counts the rest, which only a phone has room for.
      int shown = TreeBoxes.MOST_PICTURES - (pictures.size() > TreeBoxes.MOST_PICTURES ? 1 : 0);
      for (int i = 0; i < Math.min(pictures.size(), MOST_NAMED); i++) {
        Html.escape(
            pictures.get(i).title(),
            out.append(i < shown ? "<span title=\"" : "<span class=\"cut\" title=\""));
        out.append("\">").append(links.picture(pictures.get(i))).append("</span>");
      }
      out.append(pictures.size() > shown ? "<i>+" + (pictures.size() - shown) + "</i>" : "");
      out.append(
          pictures.size() > MOST_NAMED ? "<em>+" + (pictures.size() - MOST_NAMED) + "</em>" : "");
      out.append("</span>");
    }
    out.append("</a>");
  }

  private static String place(String x, String y, Point point) {
    return "--" + x + ":" + point.x() + ";--" + y + ":" + point.y();
  }

  /** Returns a line's path, with round corners and an arrowhead. */
  private static String path(List<Point> points) {
    StringBuilder path = new StringBuilder("M").append(near(points.get(0), points.get(1), 0));
    for (int i = 1; i < points.size() - 1; i++) {
      Point corner = points.get(i);
      path.append('L').append(near(corner, points.get(i - 1), CORNER));
      path.append('Q').append(near(corner, corner, 0)).append(' ');
      path.append(near(corner, points.get(i + 1), CORNER));
    }
    Point end = points.get(points.size() - 1);
    Point before = points.get(points.size() - 2);
    int x = 4 * Integer.signum(end.x() - before.x());
    int y = x == 0 ? 4 * Integer.signum(end.y() - before.y()) : 0;
    path.append('L').append(near(end, before, 1));
    return path + "m" + (y - x) + " " + (-x - y) + "l" + (x - y) + " " + (x + y) + " " + (-x - y)
        + " " + (x - y);
  }

  /** Returns the point that is this far from one toward another, but no more than halfway. */
  private static String near(Point from, Point to, int distance) {
    int x = Math.max(-distance, Math.min(distance, (to.x() - from.x()) / 2));
    int y = Math.max(-distance, Math.min(distance, (to.y() - from.y()) / 2));
    return (from.x() + x) + " " + (from.y() + y);
  }

  /** One part of a tree. */
  private final class Drawing {
    private final Tree tree;
    private final Tree.Part part;
    private final List<String> bands;
    private final List<Tree.Item> items;
    private final TreeBoxes boxes;
    private final TreeLayout layout;

    /** The items listed under each item; a band's own list has the key {@code -1 - band}. */
    private final Map<Integer, List<Integer>> listed = new HashMap<>();

    Drawing(Tree tree, Tree.Part part, TreeBoxes boxes) {
      this.tree = tree;
      this.part = part;
      this.bands = part.bands();
      this.items = part.items();
      this.boxes = boxes;
      this.layout = TreeLayout.of(part, boxes.size());
      int[] depths = new int[items.size()];
      for (int i = 0; i < items.size(); i++) {
        Tree.Item item = items.get(i);
        int holder = -1 - item.band();
        for (int need : item.needs()) {
          if (need < i && items.get(need).band() == item.band() && depths[need] < DEEPEST) {
            holder = Math.max(holder, need);
          }
        }
        depths[i] = holder < 0 ? 0 : depths[holder] + 1;
        listed.computeIfAbsent(holder, key -> new ArrayList<>()).add(i);
      }
    }

    void write() {
      Point size = layout.size();
      out.append("<div class=\"tree-part\" style=\"").append(place("width", "height", size));
      fallbacks();
      out.append("\"><svg aria-hidden=\"true\" viewBox=\"0 0 " + size.x() + " " + size.y() + "\">");
      for (TreeLayout.Line line : layout.lines()) {
        out.append("<path style=\"").append(lit(line.item())).append("\" d=\"");
        out.append(path(line.points())).append("\"/>");
      }
      out.append("</svg>");
      for (int band = 0; band < bands.size(); band++) {
        if (!bands.get(band).isEmpty()) {
          out.append("<p class=\"tree-band\" style=\"--x:").append(layout.borders().get(band));
          out.append(";--end:").append(layout.borders().get(band + 1)).append("\"><span><b>");
          Html.escape(bands.get(band), out).append("</b></span></p>");
        }
        list(-1 - band);
      }
      out.append("</div>");
    }

    /** A cycle's items share a variable, since variables that refer to one another are void. */
    private void fallbacks() {
      Map<Integer, Set<Integer>> neededBy = new TreeMap<>();
      for (Tree.Item item : items) {
        for (int need : item.needs()) {
          int cycle = items.get(need).cycle();
          if (cycle != item.cycle()) {
            neededBy.computeIfAbsent(cycle, key -> new TreeSet<>()).add(item.cycle());
          }
        }
      }
      neededBy.forEach(
          (cycle, others) -> {
            String chain = others.stream().map(other -> "var(--n" + other).collect(joining(","));
            out.append(";--n" + cycle + ":" + chain + ")".repeat(others.size()));
          });
    }

    private String lit(int item) {
      return "--lit:var(--n" + items.get(item).cycle() + ",0)";
    }

    private void list(int holder) {
      List<Integer> members = listed.get(holder);
      if (members == null) {
        return;
      }
      out.append("<ul>");
      for (int member : members) {
        Tree.Item item = items.get(member);
        out.append("<li><a class=\"tree-box n").append(item.cycle());
        out.append(item.entry().equals(tree.from()) ? " tree-from" : "").append("\" style=\"");
        out.append(place("x", "y", layout.boxes().get(member)) + ";" + lit(member) + '"');
        box(item.entry(), boxes);
        if (!item.needs().isEmpty() && !item.needs().equals(List.of(holder))) {
          String needs = part.needsOf(item);
          Html.escape(tree.relation() + ": " + needs, out.append("<small>")).append("</small>");
        }
        list(member);
        out.append("</li>");
      }
      out.append("</ul>");
    }
  }
}
