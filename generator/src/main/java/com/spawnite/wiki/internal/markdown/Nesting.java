package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.TagNames;
import java.util.Set;

/**
 * Keeps the author's tags where a browser leaves them. A browser closes elements on its own when an
 * item, a cell or a heading is out of place; the closing tags written for those would then close
 * the site's elements around the page.
 */
record Nesting(FragmentBuilder out, OpenElements elements) {
  static final Set<String> HEADINGS = Set.of("h1", "h2", "h3", "h4", "h5", "h6");

  private static final Set<String> TABLE = Set.of("table");
  private static final Set<String> ROW_HOLDERS = Set.of("table", "thead", "tbody", "tfoot");
  private static final Set<String> CELL_HOLDERS = Set.of("table", "thead", "tbody", "tfoot", "tr");

  /** Prepares for an HTML element to open, or returns false if it is not allowed here. */
  boolean admit(String name) {
    return switch (name) {
      case "li" -> elements.closeInside(Set.of("ul", "ol"));
      case "dt", "dd" -> elements.closeInside(Set.of("dl"));
      case "caption", "colgroup", "thead", "tbody", "tfoot" -> elements.closeInside(TABLE);
      case "col" -> elements.closeInside(Set.of("table", "colgroup"));
      case "tr" -> elements.closeInside(ROW_HOLDERS);
      case "td", "th" -> {
        boolean inTable = elements.closeInside(CELL_HOLDERS);
        if (inTable) {
          beforeCell();
        }
        yield inTable;
      }
      default -> {
        if (TagNames.isBlock(name)) {
          beforeBlock();
        } else {
          beforeText();
        }
        yield !HEADINGS.contains(name) || !elements.isAnyOpen(HEADINGS);
      }
    };
  }

  /** Prepares for a block, by closing any paragraph or heading that a tag has opened. */
  void beforeBlock() {
    if (elements.authored() > 0) {
      while (elements.innermost().equals("p") || HEADINGS.contains(elements.innermost())) {
        elements.closeFrom(elements.depth() - 1);
      }
      beforeText();
    }
  }

  /** Prepares for text. Text that stands directly in a table is put in a cell. */
  void beforeText() {
    if (elements.authored() == 0) {
      return;
    }
    if (elements.innermost().equals("colgroup")) {
      elements.closeFrom(elements.depth() - 1);
    }
    if (CELL_HOLDERS.contains(elements.innermost())) {
      beforeCell();
      imply("td");
    }
  }

  /** Opens an element that the author has left out. */
  void imply(String name) {
    out.raw("<").raw(name).raw(">");
    elements.open(name, "</" + name + ">\n", null);
  }

  private void beforeCell() {
    if (!elements.innermost().equals("tr")) {
      imply("tr");
    }
  }
}
