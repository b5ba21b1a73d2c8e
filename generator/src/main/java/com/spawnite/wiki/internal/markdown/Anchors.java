package com.spawnite.wiki.internal.markdown;

import java.util.Locale;

/** GitHub's heading anchors. */
public final class Anchors {
  private Anchors() {}

  /** Returns the anchor that the first heading with this text gets. */
  public static String slug(String heading) {
    return heading.toLowerCase(Locale.ROOT).replace(' ', '-');
  }
}
