package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.ast.BlockQuote;
import com.vladsch.flexmark.parser.block.BlockStart;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the first line of an aside, in each of the three ways to write one. */
final class AsideSyntax {
  private static final Set<String> PLACEMENTS = Set.of("", "inline", "inline end");

  private AsideSyntax() {}

  /** Starts a GitHub alert or Obsidian callout: a quote that begins {@code [!type]+ Title}. */
  static @Nullable BlockStart tryCallout(Line line) {
    String text = line.text();
    if (!text.startsWith("[!", line.start())
        || !(line.matched().getBlockParser().getBlock() instanceof BlockQuote quote)
        || quote.hasChildren()) {
      return null;
    }
    int close = Chars.skipTo(text, line.start() + 2, "[]\n");
    int typeEnd = Chars.skipTo(text, line.start() + 2, "|[]\n");
    char next = Chars.at(text, close + 1);
    if (Chars.at(text, close) != ']' || typeEnd == line.start() + 2 || next == '(') {
      return null;
    }
    Aside.Fold fold =
        next == '+' ? Aside.Fold.OPEN : next == '-' ? Aside.Fold.CLOSED : Aside.Fold.NEVER;
    SourceText title = line.rest(close + (fold == Aside.Fold.NEVER ? 1 : 2));
    String type = text.substring(line.start() + 2, typeEnd).strip();
    return line.leaf(new Aside(Aside.Form.CALLOUT, type, title.isEmpty() ? null : title, fold));
  }

  /** Starts or ends a {@code :::type[Title]{options}} aside, or a {@code :::grid}. */
  static @Nullable BlockStart tryColons(Line line) {
    String text = line.text();
    if (!text.startsWith(":::", line.start())) {
      return null;
    }
    int start = Chars.skipSpaces(text, Chars.skipRun(text, line.start(), ':'));
    if (start == line.end()) {
      line.blocks().openColons.poll();
      return line.leaf(new Aside.End(line.rest(line.start())));
    }
    int end = Chars.skipWord(text, start, "-_");
    if (!Chars.isLetter(text.charAt(start)) || " \t\n[{".indexOf(Chars.at(text, end)) < 0) {
      return null;
    }
    String type = text.substring(start, end);
    line.blocks().openColons.push(type);
    if (type.equals("grid")) {
      return line.leaf(new Grid(line.rest(end)));
    }
    SourceText title = title(line.rest(end));
    Aside.Fold fold = type.equals("details") ? Aside.Fold.CLOSED : Aside.Fold.NEVER;
    return line.leaf(new Aside(Aside.Form.COLONS, type, title.isEmpty() ? null : title, fold));
  }

  private static SourceText title(SourceText rest) {
    String text = rest.text();
    int options = text.startsWith("{") ? 0 : text.lastIndexOf("]{") + 1;
    boolean hasOptions = text.endsWith("}") && Chars.at(text, options) == '{';
    int end = hasOptions ? options : text.length();
    if (text.startsWith("[") && Chars.at(text, end - 1) == ']') {
      return rest.part(1, end - 1);
    }
    return rest.part(0, end);
  }

  /** Starts MkDocs' {@code !!! type "Title"}, or its folding forms {@code ???} and {@code ???+}. */
  static @Nullable BlockStart tryAdmonition(Line line) {
    String text = line.text();
    Aside.Fold fold;
    if (text.startsWith("!!!", line.start())) {
      fold = Aside.Fold.NEVER;
    } else if (text.startsWith("???", line.start())) {
      fold = Chars.at(text, line.start() + 3) == '+' ? Aside.Fold.OPEN : Aside.Fold.CLOSED;
    } else {
      return null;
    }
    int start = Chars.skipSpaces(text, line.start() + (fold == Aside.Fold.OPEN ? 4 : 3));
    int end = Chars.skipWord(text, start, "-_");
    if (!Chars.isLetter(Chars.at(text, start)) || !Chars.isWhitespace(Chars.at(text, end))) {
      return null;
    }
    String type = text.substring(start, end);
    SourceText rest = line.rest(end);
    int quote = rest.text().indexOf('"');
    int last = rest.text().length() - 1;
    SourceText title = rest;
    if (quote >= 0 && quote < last && rest.text().endsWith("\"")) {
      title = rest.part(quote + 1, last);
    } else if (PLACEMENTS.contains(rest.text())) {
      title = null;
    } else if (Aside.style(type) == null) {
      // A line such as "!!! Watch out" is an ordinary sentence.
      return null;
    }
    return line.open(
        new IndentedParser(new Aside(Aside.Form.ADMONITION, type, title, fold)), line.end());
  }
}
