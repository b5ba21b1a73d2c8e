package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** A line that starts with a block's directive, such as {@code ::entries}. */
public final class Directive extends PageBlock {
  private final WidgetSyntax syntax;
  private final SourceText text;

  private Directive(WidgetSyntax syntax, SourceText text) {
    this.syntax = syntax;
    this.text = text;
  }

  public WidgetSyntax syntax() {
    return syntax;
  }

  /** Returns the whole line. */
  public SourceText text() {
    return text;
  }

  static @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    WidgetSyntax syntax = line.page().widgetAt(text, line.start());
    return syntax != null
            && syntax.isBlock()
            && "[{\n"
                    .indexOf(
                        Chars.at(text, Chars.skipSpaces(text, line.start() + syntax.name.length())))
                >= 0
        ? line.leaf(new Directive(syntax, line.rest(line.start())))
        : null;
  }
}
