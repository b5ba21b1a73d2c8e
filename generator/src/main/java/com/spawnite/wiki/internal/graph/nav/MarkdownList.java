package com.spawnite.wiki.internal.graph.nav;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PlainText;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads navigation from a page such as {@code SUMMARY.md}. Each link is a row, and a heading or a
 * line without a link is a group.
 */
final class MarkdownList {
  private static final Pattern BLOCK = Pattern.compile("<(/?)([uo]l|li|p|h[1-6]|br|hr|summary)\\b");
  private static final int PARAGRAPH = 7;

  /** The rows that can still take rows, innermost first. */
  private final Deque<Open> open = new ArrayDeque<>();

  private final List<Nav.Row> rows = new ArrayList<>();
  private final List<Fragment.Part> line = new ArrayList<>();
  private final Place file;
  private int depth;
  private int heading;
  private boolean isInItem;
  private boolean hasProse;

  /** A row takes those of a higher rank: headings rank by level, then paragraphs, then items. */
  private record Open(int rank, Nav.Row row) {}

  MarkdownList(Page page, Place file) {
    this.file = file;
    for (Fragment.Part part : page.body().parts()) {
      if (part instanceof Fragment.Text text) {
        read(text.text());
      } else {
        line.add(part);
      }
    }
    endLine();
  }

  List<Nav.Row> rows() {
    return rows;
  }

  /** Tells whether the page is a list of links, and not a summary in the everyday sense. */
  boolean isOnlyAList() {
    return !hasProse && hasLink(rows);
  }

  private static boolean hasLink(List<Nav.Row> rows) {
    return rows.stream().anyMatch(row -> row.target() != null || hasLink(row.rows()));
  }

  private void read(String html) {
    Matcher tag = BLOCK.matcher(html);
    int start = 0;
    while (tag.find()) {
      line.add(new Fragment.Text(html.substring(start, tag.start())));
      start = tag.start();
      endLine();
      boolean opens = tag.group(1).isEmpty();
      switch (tag.group(2)) {
        case "ul", "ol" -> depth = Math.max(0, depth + (opens ? 1 : -1));
        case "li" -> isInItem = opens;
        case "hr" -> open.clear();
        case "p", "br", "summary" -> {}
        default -> heading = opens ? tag.group(2).charAt(1) - '0' : 0;
      }
    }
    line.add(new Fragment.Text(html.substring(start)));
  }

  private void endLine() {
    int rank = heading > 0 && depth == 0 ? heading : PARAGRAPH + depth;
    boolean hasLink = false;
    for (Fragment.Part part : line) {
      if (part instanceof Hole.Link link) {
        add(rank, PlainText.of(link.label()), link.destination(), link.place());
        hasLink = true;
      } else if (part instanceof Hole.WikiLink link) {
        String anchor = link.anchor() == null ? "" : "#" + link.anchor();
        String label = requireNonNullElse(link.label(), link.target());
        add(rank, label, link.target() + anchor, link.place());
        hasLink = true;
      }
    }
    String text = PlainText.of(new Fragment(line));
    if (!hasLink && !text.isEmpty()) {
      hasProse |= rank == PARAGRAPH;
      // A second paragraph of an item describes it.
      if (depth == 0 || isInItem) {
        add(rank, text, "", file);
      }
    }
    isInItem &= !hasLink && text.isEmpty();
    line.clear();
  }

  private void add(int rank, String label, String target, Place place) {
    while (!open.isEmpty() && open.getFirst().rank() >= rank) {
      open.removeFirst();
    }
    String to = target.isEmpty() ? null : target;
    Nav.Row row = new Nav.Row(label.isEmpty() ? null : label, to, new ArrayList<>(), place);
    (open.isEmpty() ? rows : open.getFirst().row().rows()).add(row);
    // In mdBook, a link before the list is a preface, and does not hold the list.
    if (rank != PARAGRAPH || target.isEmpty()) {
      open.addFirst(new Open(rank, row));
    }
  }
}
