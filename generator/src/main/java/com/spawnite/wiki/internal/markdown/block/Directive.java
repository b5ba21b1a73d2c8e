package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** A line that starts with a block's directive, such as {@code ::entries}. */
public final class Directive extends LineBlock {
  public final WidgetSyntax syntax;

  private Directive(WidgetSyntax syntax, SourceText wholeLine) {
    super(wholeLine);
    this.syntax = syntax;
  }

  static @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    WidgetSyntax syntax = line.page().widgetAt(text, line.start());
    if (syntax == null || !syntax.isBlock()) {
      return null;
    }
    char next = Chars.at(text, Chars.skipSpaces(text, line.start() + syntax.name.length()));
    return "[{\n".indexOf(next) < 0
        ? null
        : line.leaf(new Directive(syntax, line.rest(line.start())));
  }
}
