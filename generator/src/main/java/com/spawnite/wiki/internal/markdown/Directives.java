package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Aside;
import com.spawnite.wiki.internal.markdown.block.Directive;
import com.spawnite.wiki.internal.markdown.block.Grid;
import com.spawnite.wiki.internal.markdown.block.Hidden;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import com.spawnite.wiki.internal.markdown.scan.Options;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.problem.Place;
import com.vladsch.flexmark.ast.ListBlock;
import com.vladsch.flexmark.util.ast.BlankLine;
import com.vladsch.flexmark.util.ast.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the directives' options, and writes the directives' holes and a grid's box. */
final class Directives {
  private static final int MOST_COLUMNS = 24;

  static final WidgetSyntax INCLUDE =
      new WidgetSyntax("::include[src/Door.java]{region=open}", "region", "lines", "lang", "title");
  private static final WidgetSyntax GRID = new WidgetSyntax(":::grid{columns=3}", "columns");

  private Directives() {}

  static void write(Directive directive, PageWriter writer) {
    WidgetSyntax syntax = directive.syntax;
    String line = directive.text().text();
    Range written = directive.text().origin(0, line.length());
    String rest = line.substring(syntax.name.length()).strip();
    int close = rest.startsWith("[") ? rest.indexOf(']') : -1;
    String subject = close < 0 ? "" : rest.substring(1, close).strip();
    String braces = inBraces(rest.substring(close + 1).strip());
    // An include that is still here has been reported.
    boolean isInclude = syntax.equals(INCLUDE);
    if (!isInclude && braces != null && !(subject.isEmpty() && syntax.needsSubject())) {
      write(syntax, subject, braces, written, writer);
      writer.out.raw("\n");
      return;
    }
    if (!isInclude) {
      reportUnread(syntax, written.start(), writer.page);
    }
    writer.out.raw("<p>").text(line).raw("</p>\n");
  }

  static void write(
      WidgetSyntax syntax, String subject, String braces, Range written, PageWriter writer) {
    Map<String, String> options =
        syntax.options.contains("")
            ? Map.of("", braces)
            : options(braces, syntax, written.start(), writer.page);
    Place place = writer.page.place(written.start());
    String name = Escapes.unescape(subject);
    writer.hole(
        new Hole.Widget(writer.next(), place, syntax, name, options, writer.inLink()), written);
  }

  /** Opens the box whose styles turn a list into slots. */
  static void openGrid(Grid grid, PageWriter writer) {
    int at = grid.getStartOffset();
    if (!writer.canOpenTag(at)) {
      return;
    }
    String braces = inBraces(grid.text().text());
    if (braces == null) {
      reportUnread(GRID, at, writer.page);
    }
    Node list = shownAfter(grid);
    if (!(list instanceof ListBlock && shownAfter(list) instanceof Aside.End)) {
      writer.page.report(
          Code.INVALID_DIRECTIVE,
          at,
          list instanceof ListBlock
              ? "no ::: closes this :::grid after its list"
              : ":::grid holds no list",
          "start a line with - for each slot, empty ones too, and end with a line of :::");
    }
    String columns =
        braces == null ? null : text(options(braces, GRID, at, writer.page), "columns");
    int count = columns != null && columns.matches("\\d{1,2}") ? Integer.parseInt(columns) : 0;
    writer.out.raw("<div class=\"slots\"");
    if (count > 0 && count <= MOST_COLUMNS) {
      writer.out.attribute("style", "--columns:" + count);
    } else if (columns != null) {
      writer.page.report(
          Code.INVALID_DIRECTIVE,
          at,
          "a grid cannot have '" + columns + "' columns",
          "write a whole number from 1 to " + MOST_COLUMNS);
    }
    writer.out.raw(">\n");
    writer.elements.open(BlockRenderer.COLON_ASIDE, "</div>\n", null);
  }

  private static @Nullable Node shownAfter(Node block) {
    return block.getNextAnyNot(BlankLine.class, Hidden.class);
  }

  /** Returns the options without their braces, or null if the text is anything but options. */
  private static @Nullable String inBraces(String text) {
    if (text.startsWith("{") && text.endsWith("}")) {
      return text.substring(1, text.length() - 1);
    }
    return text.isEmpty() ? text : null;
  }

  static void reportUnread(WidgetSyntax syntax, int at, PageSource page) {
    String hint = "write it alone on a line, as " + syntax.example;
    page.report(Code.INVALID_DIRECTIVE, at, "cannot read this " + syntax.name + " line", hint);
  }

  /** Returns an option without the escapes that a template prints, or null if it is empty. */
  static @Nullable String text(Map<String, String> options, String name) {
    String value = Escapes.unescape(options.getOrDefault(name, "")).strip();
    return value.isEmpty() ? null : value;
  }

  static Map<String, String> options(String text, WidgetSyntax syntax, int at, PageSource page) {
    List<String> known = syntax.options;
    Map<String, String> options = new HashMap<>();
    for (Options.Option option : Options.parse(text)) {
      String name = option.key().isEmpty() ? option.value() : option.key();
      if (!known.contains(option.key())) {
        String otherwise =
            known.isEmpty()
                ? "remove it"
                : known.stream().collect(Collectors.joining("=\"…\", ", "it takes ", "=\"…\""));
        page.report(
            Code.INVALID_DIRECTIVE,
            at,
            syntax.name + " has no option '" + name + "'",
            option.key().isEmpty()
                ? otherwise + (options.isEmpty() ? "" : "; a value with spaces needs its quotes")
                : new Nearest(known).hint(name, otherwise));
      } else if (options.putIfAbsent(name, option.value()) != null) {
        page.report(
            Code.INVALID_DIRECTIVE, at, "the option '" + name + "' is given twice", "keep one");
      }
    }
    return options;
  }
}
