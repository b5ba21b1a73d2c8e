package com.spawnite.wiki.internal.markdown.inline;

/** One inline syntax. */
interface InlineSyntax {
  /** Returns the characters at which it is tried. */
  String triggers();

  /** Takes what stands here and returns true, or returns false having taken nothing. */
  boolean parse(InlineReader in, int at);
}
