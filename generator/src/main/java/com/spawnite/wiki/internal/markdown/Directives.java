package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Aside;
import com.spawnite.wiki.internal.markdown.block.Directive;
import com.spawnite.wiki.internal.markdown.block.Grid;
import com.spawnite.wiki.internal.markdown.block.Hidden;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import com.spawnite.wiki.internal.markdown.scan.Options;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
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
  private static final Map<String, List<String>> OPTIONS =
      Map.of(
          "::entries",
          List.of("where", "columns", "sort"),
          "::tree",
          List.of("relation", "groupBy", "from"),
          ":::grid",
          List.of("columns"),
          "::include",
          List.of("region", "lines", "lang", "title"),
          ":entry",
          List.of("amount"));

  private Directives() {}

  static void write(Directive directive, PageWriter writer) {
    String line = directive.text().text();
    Range written = directive.text().origin(0, line.length());
    String name = "::" + directive.name();
    if (name.equals("::include")) {
      // One that is still here has been reported.
      writer.out.raw("<p>").text(line).raw("</p>\n");
      return;
    }
    String rest = line.substring(name.length()).strip();
    int close = rest.startsWith("[") ? rest.indexOf(']') : -1;
    String primary = close < 0 ? "" : rest.substring(1, close).strip();
    String braces = inBraces(rest.substring(close + 1).strip());
    if (braces == null || (primary.isEmpty() && !name.equals("::map"))) {
      reportUnread(name, written.start(), writer.page);
      writer.out.raw("<p>").text(line).raw("</p>\n");
      return;
    }
    Map<String, String> options = options(braces, name, written.start(), writer.page);
    Place place = writer.page.place(written.start());
    writer.hole(
        switch (name) {
          case "::entries" ->
              new Hole.Entries(
                  writer.next(),
                  place,
                  primary,
                  options.get("where"),
                  options.get("columns"),
                  options.get("sort"));
          case "::tree" ->
              new Hole.Tree(
                  writer.next(),
                  place,
                  Escapes.unescape(primary),
                  text(options, "relation"),
                  text(options, "groupBy"),
                  text(options, "from"));
          default -> new Hole.EntryMap(writer.next(), place, primary.isEmpty() ? null : primary);
        },
        written);
    writer.out.raw("\n");
  }

  static void writeEntry(Inline.Entry entry, PageWriter writer) {
    int at = entry.written().start();
    String amount = text(options(entry.options(), ":entry", at, writer.page), "amount");
    writer.hole(
        new Hole.Entry(
            writer.next(), writer.page.place(at), entry.entry(), amount, writer.inLink()),
        entry.written());
  }

  /** Opens the box whose styles turn a list into slots. */
  static void openGrid(Grid grid, PageWriter writer) {
    int at = grid.getStartOffset();
    if (!writer.canOpenTag(at)) {
      return;
    }
    String braces = inBraces(grid.rest());
    if (braces == null) {
      reportUnread(":::grid", at, writer.page);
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
        braces == null ? null : text(options(braces, ":::grid", at, writer.page), "columns");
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

  static void reportUnread(String name, int at, PageSource page) {
    String example =
        switch (name) {
          case "::entries" -> "[item]{where=\"slot=hand\" sort=\"-damage\"}";
          case "::include" -> "[src/Door.java]{region=open}";
          case "::tree" -> "[tech]{relation=requires groupBy=era}";
          case ":::grid" -> "{columns=3}";
          default -> "[item:potion]";
        };
    page.report(
        Code.INVALID_DIRECTIVE,
        at,
        "cannot read this " + name + " line",
        "write it alone on a line, as " + name + example);
  }

  /** Returns an option without the escapes that a template prints, or null if it is empty. */
  private static @Nullable String text(Map<String, String> options, String name) {
    String value = Escapes.unescape(options.getOrDefault(name, "")).strip();
    return value.isEmpty() ? null : value;
  }

  static Map<String, String> options(String text, String directive, int at, PageSource page) {
    List<String> known = OPTIONS.getOrDefault(directive, List.of());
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
            directive + " has no option '" + name + "'",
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
