package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import com.spawnite.wiki.internal.markdown.scan.Options;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A block of code or a diagram.
 *
 * @param marks the marked lines, such as {@code 2-3,6}
 */
record CodeFigure(String language, String title, String marks) {
  static final String DIAGRAM = "<pre class=\"diagram-source\"";
  static final CodeFigure PLAIN = new CodeFigure("", "", "");

  private static final Set<String> MARKING = Set.of("mark", "ins", "hl_lines", "highlight");

  /** Reads the language, the title and the marked lines from a code fence's info string. */
  static CodeFigure of(String info) {
    int end = Chars.skipTo(info, 0, " \t{");
    if (info.lastIndexOf('=', end) >= 0) {
      end = 0;
    }
    String language = Escapes.unescape(info.substring(0, end));
    if (end == info.length()) {
      return new CodeFigure(language, "", "");
    }
    String title = "";
    StringJoiner marks = new StringJoiner(",");
    for (Options.Option option : Options.parse(info.substring(end))) {
      if (option.key().equals("title")) {
        title = option.value();
      } else if (MARKING.contains(option.key()) || (option.key().isEmpty() && option.braced())) {
        addLines(option.value(), marks);
      }
    }
    return new CodeFigure(language, title, marks.toString());
  }

  private static void addLines(String list, StringJoiner marks) {
    // Starlight puts a label before the lines: {"A":2-3}.
    for (String lines : list.substring(list.lastIndexOf(':') + 1).split("[, ]")) {
      if (lines.matches("\\d{1,7}(-\\d{1,7})?")) {
        marks.add(lines);
      }
    }
  }

  void write(String code, int start, PageWriter writer) {
    FragmentBuilder out = writer.out;
    boolean diagram = language.equalsIgnoreCase("mermaid");
    writer.hasDiagram |= diagram;
    out.raw(diagram ? "<figure class=\"diagram\">" : "<figure class=\"code\">");
    if (!title.isEmpty()) {
      out.raw("<figcaption>").text(title).raw("\n</figcaption>");
    }
    if (diagram) {
      // A browser drops the first line end of a pre element.
      out.raw(DIAGRAM).raw(code.startsWith("\n") ? ">\n" : ">");
      DiagramSource.write(code, start, writer);
      out.raw("</pre></figure>\n");
      return;
    }
    out.raw("<pre><code");
    if (!language.isEmpty()) {
      out.attribute("class", "language-".concat(language.toLowerCase(Locale.ROOT)));
    }
    if (!marks.isEmpty()) {
      out.attribute("data-marks", marks);
    }
    out.raw(">").text(code).raw("</code></pre></figure>\n");
  }
}
