package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** The keys that keep something out of a site. A slip in one must not pass as a mere warning. */
public final class HidingKeys {
  private static final Nearest KEYS =
      new Nearest(Words.list("audience where omit exclude draft published unlisted"));

  private HidingKeys() {}

  /** Tells whether a key, or one inside its value, is such a key or a slip for one. */
  static boolean areIn(String key, @Nullable Object value) {
    return KEYS.withinOneEdit(key) != null
        || Values.children(value).entrySet().stream()
            .anyMatch(inner -> areIn(inner.getKey(), inner.getValue()));
  }
}
