package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.inline.MathSyntax;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import com.spawnite.wiki.internal.markdown.scan.Options;
import com.spawnite.wiki.internal.problem.Code;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A block of code or a diagram.
 *
 * @param marks the marked lines, such as {@code 2-3,6}
 * @param removed the lines that are shown as removed
 */
record CodeFigure(String language, String title, String marks, String removed) {
  static final String DIAGRAM = "<pre class=\"diagram-source\"";
  static final CodeFigure PLAIN = new CodeFigure("", "", "", "");

  private static final Set<String> MARKING = Set.of("mark", "ins", "hl_lines", "highlight");

  /** Code in these languages may be about marker comments, and so keeps them. */
  private static final Set<String> AS_TYPED = Set.of("", "md", "markdown", "mdx");

  /** Reads the language, the title and the marked lines from a code fence's info string. */
  static CodeFigure of(String info) {
    int end = Chars.skipTo(info, 0, " \t{[,:");
    if (info.lastIndexOf('=', end) >= 0) {
      end = 0;
    }
    String language = Escapes.unescape(info.substring(0, end));
    if (end == info.length()) {
      return new CodeFigure(language, "", "", "");
    }
    String rest = info.substring(end).replaceFirst("^[,:][^ \\t{\\[]*+", "");
    int bracket = rest.indexOf('[');
    boolean labelled =
        bracket >= 0 && rest.lastIndexOf(']') > bracket && rest.lastIndexOf('=', bracket) < 0;
    String title = labelled ? rest.substring(bracket + 1, rest.lastIndexOf(']')) : "";
    if (language.isEmpty() && rest.matches("\\{ ?\\.[^}]*+}")) {
      // MkDocs and Pandoc write { .yaml title="a" }.
      return of(rest.substring(rest.indexOf('.') + 1, rest.length() - 1));
    }
    StringJoiner marks = new StringJoiner(",");
    StringJoiner removed = new StringJoiner(",");
    for (Options.Option option : Options.parse(rest)) {
      if (option.key().equals("title")) {
        title = option.value();
      } else if (option.key().equals("del")) {
        addLines(option.value(), removed);
      } else if (MARKING.contains(option.key()) || (option.key().isEmpty() && option.braced())) {
        addLines(option.value(), marks);
      }
    }
    return new CodeFigure(language, title, marks.toString(), removed.toString());
  }

  CodeFigure titled(String other) {
    return new CodeFigure(language, other, marks, removed);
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
    if (language.equals("math")) {
      out.raw("<p>").raw(MathSyntax.html(code.strip(), true, writer.page)).raw("</p>\n");
      return;
    }
    boolean diagram = language.equalsIgnoreCase("mermaid");
    String fault = diagram ? DiagramGuard.fault(code) : null;
    if (fault != null) {
      writer.page.report(
          Code.UNSAFE_DIAGRAM,
          start,
          "this diagram is shown as code, since " + fault,
          "correct that; drawn as it is, it could change or hang the reader's page");
      diagram = false;
    }
    writer.hasDiagram |= diagram;
    out.raw(diagram ? "<figure class=\"diagram\" data-checked>" : "<figure class=\"code\">");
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
    MarkerComments shown =
        AS_TYPED.contains(language)
            ? new MarkerComments(code, List.of(), List.of())
            : MarkerComments.read(code);
    writeLines("data-marks", marks, shown.marked(), out);
    writeLines("data-removed", removed, shown.removed(), out);
    out.raw(">").text(shown.code()).raw("</code></pre></figure>\n");
  }

  private static void writeLines(
      String name, String given, List<String> more, FragmentBuilder out) {
    String lines = given + (given.isEmpty() || more.isEmpty() ? "" : ",") + String.join(",", more);
    if (!lines.isEmpty()) {
      out.attribute(name, lines);
    }
  }
}
