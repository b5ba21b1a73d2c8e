package com.spawnite.wiki.internal.markdown.scan;

import org.jspecify.annotations.Nullable;

/** Processing instructions, declarations and CDATA sections, which CommonMark counts as HTML. */
public final class Declarations {
  private Declarations() {}

  /** Returns what ends the one that starts here, or null where none does. */
  public static @Nullable String closer(String text, int at) {
    if (text.startsWith("<?", at)) {
      return "?>";
    }
    if (text.startsWith("<![CDATA[", at)) {
      return "]]>";
    }
    return text.startsWith("<!", at) && Chars.isLetter(Chars.at(text, at + 2)) ? ">" : null;
  }
}
