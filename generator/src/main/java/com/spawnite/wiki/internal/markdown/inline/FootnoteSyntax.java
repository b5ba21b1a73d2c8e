package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;

/** A {@code [^label]} that has a footnote. Any other is text, as on GitHub. */
final class FootnoteSyntax implements InlineSyntax {
  @Override
  public String triggers() {
    return "[";
  }

  @Override
  public boolean parse(InlineReader in, int at) {
    int end = referenceEnd(in, at);
    return end > 0
        && in.take(at, end, new Inline.FootnoteReference(key(in, at, end), in.excerpt.origin(at)));
  }

  static int referenceEnd(InlineReader in, int at) {
    int end = LinkSyntax.footnoteEnd(in.text, at);
    return end > 0 && in.footnotes.contains(key(in, at, end)) ? end : -1;
  }

  private static String key(InlineReader in, int at, int end) {
    return LinkSyntax.key(in.text, at + 2, end - 1);
  }
}
