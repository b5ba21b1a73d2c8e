package com.spawnite.wiki.internal.markdown;

import java.util.Locale;

/** GitHub's heading anchors. */
public final class Anchors {
  private Anchors() {}

  /** Returns the anchor that the first heading with this text gets; never an empty one. */
  public static String slug(String heading) {
    String lower = heading.toLowerCase(Locale.ROOT);
    StringBuilder slug = new StringBuilder(lower.length());
    for (int i = 0; i < lower.length(); ) {
      int c = lower.codePointAt(i);
      i += Character.charCount(c);
      if (c == ' ' || c == '-') {
        slug.append('-');
      } else if (isKept(c)) {
        slug.appendCodePoint(c);
      }
    }
    return slug.isEmpty() ? "section" : slug.toString();
  }

  private static boolean isKept(int c) {
    return switch (Character.getType(c)) {
      case Character.DECIMAL_DIGIT_NUMBER,
          Character.CONNECTOR_PUNCTUATION,
          Character.NON_SPACING_MARK,
          Character.COMBINING_SPACING_MARK,
          Character.ENCLOSING_MARK ->
          true;
      default -> Character.isAlphabetic(c);
    };
  }
}
