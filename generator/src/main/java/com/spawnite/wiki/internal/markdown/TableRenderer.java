package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Table;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.List;

/** Writes a table, in a box that scrolls sideways. */
final class TableRenderer {
  // A wide header over many short rows would otherwise make a page of quadratic size.
  private static final int MOST_ADDED_CELLS = 32;

  private TableRenderer() {}

  static void write(Table table, PageWriter writer, InlineRenderer inlines) {
    FragmentBuilder out = writer.out;
    List<String> alignments = table.alignments;
    out.raw("<div class=\"table-scroll\" tabindex=\"0\"><table>\n<thead>\n");
    writer.elements.enter(
        table.rows.size() > 1 ? "</tbody>\n</table></div>\n" : "</table></div>\n");
    for (int r = 0; r < table.rows.size(); r++) {
      List<SourceText> cells = table.rows.get(r);
      out.raw(r == 1 ? "<tbody>\n<tr>" : "<tr>");
      int columns = Math.min(alignments.size(), cells.size() + MOST_ADDED_CELLS);
      for (int c = 0; c < columns; c++) {
        out.raw(r == 0 ? "<th" : "<td");
        if (!alignments.get(c).isEmpty()) {
          out.attribute("align", alignments.get(c));
        }
        out.raw(">");
        inlines.writeIn(
            c < cells.size() ? inlines.parse(cells.get(c)) : List.of(),
            r == 0 ? "</th>\n" : "</td>\n");
      }
      for (int c = columns; c < cells.size(); c++) {
        // Cells past the header's are not shown, but their comments are still to be hidden.
        inlines.parse(cells.get(c));
      }
      out.raw(r == 0 ? "</tr>\n</thead>\n" : "</tr>\n");
    }
    writer.elements.leave();
  }
}
