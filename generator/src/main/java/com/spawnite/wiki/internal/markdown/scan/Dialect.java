package com.spawnite.wiki.internal.markdown.scan;

/** Which syntaxes a page is read with. */
public enum Dialect {
  /** CommonMark with no extension: what the specification's examples are measured against. */
  COMMONMARK,
  /** CommonMark with every extension but MDX. */
  MARKDOWN,
  /** Every extension, with components and statements, and without indented code. */
  MDX
}
