package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** A footnote's definition, written {@code [^label]: text} as on GitHub. */
public final class Footnote extends PageBlock {
  /** Its label as a {@link LinkSyntax#key}. */
  public final String key;

  private Footnote(String key) {
    this.key = key;
  }

  static @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    int colon = LinkSyntax.footnoteEnd(text, line.start());
    if (Chars.at(text, colon) != ':') {
      return null;
    }
    Footnote footnote = new Footnote(LinkSyntax.key(text, line.start() + 2, colon - 1));
    line.blocks().footnotes.add(footnote);
    return line.open(new IndentedParser(footnote), Chars.skipSpaces(text, colon + 1));
  }
}
