package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** A line that starts with a block's directive, such as {@code ::entries}. */
public final class Directive extends PageBlock {
  private final String name;
  private final SourceText text;

  private Directive(String name, SourceText text) {
    this.name = name;
    this.text = text;
  }

  public String name() {
    return name;
  }

  /** Returns the whole line. */
  public SourceText text() {
    return text;
  }

  static @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    if (!text.startsWith("::", line.start())) {
      return null;
    }
    int end = Chars.skipWord(text, line.start() + 2, "-_");
    String name = text.substring(line.start() + 2, end);
    boolean known =
        name.equals("entries")
            || name.equals("map")
            || name.equals("tree")
            || name.equals("include");
    return known && "[{\n".indexOf(Chars.at(text, Chars.skipSpaces(text, end))) >= 0
        ? line.leaf(new Directive(name, line.rest(line.start())))
        : null;
  }
}
