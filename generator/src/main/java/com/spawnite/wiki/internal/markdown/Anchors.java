package com.spawnite.wiki.internal.markdown;

import java.util.Locale;
import java.util.regex.Pattern;

/** Makes the anchors of headings in the same way as GitHub. */
public final class Anchors {
  /** Matches anything but a letter, a digit, a connector such as _, an accent, a space or -. */
  private static final Pattern DROPPED =
      Pattern.compile("[^\\p{IsAlphabetic}\\p{Nd}\\p{Pc}\\p{M} -]");

  private Anchors() {}

  /** Returns the anchor that the first heading with this text gets. It is never empty. */
  public static String slug(String heading) {
    String slug = DROPPED.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    return slug.isEmpty() ? "section" : slug.replace(' ', '-');
  }
}
