package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Directive;
import com.spawnite.wiki.internal.markdown.scan.Options;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.problem.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns {@code ::entries[kind]{…}} and {@code ::map[entry]} into holes. */
final class Directives {
  private static final List<String> ENTRIES_OPTIONS = List.of("where", "columns", "sort");

  private Directives() {}

  static void write(Directive directive, PageWriter writer) {
    String line = directive.text().text();
    Range written = directive.text().origin(0, line.length());
    boolean entries = directive.name().equals("entries");
    String rest = line.substring("::".length() + directive.name().length()).strip();
    int close = rest.startsWith("[") ? rest.indexOf(']') : -1;
    String primary = close < 0 ? "" : rest.substring(1, close).strip();
    String braces = rest.substring(close + 1).strip();
    boolean braced = braces.startsWith("{") && braces.endsWith("}");
    if ((entries && primary.isEmpty()) || !(braced || braces.isEmpty())) {
      writer.page.report(
          Code.INVALID_DIRECTIVE,
          written.start(),
          "cannot read this ::" + directive.name() + " line",
          entries
              ? "write it alone on a line, as ::entries[item]{where=\"slot=hand\" sort=\"-damage\"}"
              : "write it alone on a line, as ::map[item:potion]");
      writer.out.raw("<p>").text(line).raw("</p>\n");
      return;
    }
    Map<String, String> options =
        options(
            braced ? braces.substring(1, braces.length() - 1) : "",
            entries ? ENTRIES_OPTIONS : List.of(),
            directive,
            writer.page);
    Place place = writer.page.place(written.start());
    writer.hole(
        entries
            ? new Hole.Entries(
                writer.next(),
                place,
                primary,
                options.get("where"),
                options.get("columns"),
                options.get("sort"))
            : new Hole.EntryMap(writer.next(), place, primary.isEmpty() ? null : primary),
        written);
    writer.out.raw("\n");
  }

  private static Map<String, String> options(
      String text, List<String> known, Directive directive, PageSource page) {
    Map<String, String> options = new HashMap<>();
    for (Options.Option option : Options.parse(text)) {
      String name = option.key().isEmpty() ? option.value() : option.key();
      int at = directive.text().origin(0);
      if (!known.contains(option.key())) {
        String otherwise =
            known.isEmpty()
                ? "remove it"
                : "the options are where=\"…\", columns=\"…\" and sort=\"…\"";
        page.report(
            Code.INVALID_DIRECTIVE,
            at,
            "::" + directive.name() + " has no option '" + name + "'",
            option.key().isEmpty() ? otherwise : new Nearest(known).hint(name, otherwise));
      } else if (options.putIfAbsent(name, option.value()) != null) {
        page.report(
            Code.INVALID_DIRECTIVE, at, "the option '" + name + "' is given twice", "keep one");
      }
    }
    return options;
  }
}
