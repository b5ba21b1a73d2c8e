package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What readers see in place of a kind's name, where it is given.
 *
 * @param title the word for one entry
 * @param plural the word for several
 */
public record KindTitles(@Nullable String title, @Nullable String plural) {
  public static final KindTitles NONE = new KindTitles(null, null);

  public static KindTitles of(DataNode kind) {
    return new KindTitles(kind.get("title").text(), kind.get("plural").text());
  }

  /** Overrides an earlier source's titles. A new title also discards the old plural. */
  public KindTitles over(KindTitles earlier) {
    return title != null
        ? this
        : new KindTitles(earlier.title, plural != null ? plural : earlier.plural);
  }

  public String forOne(String kind, Messages messages) {
    return title != null ? title : messages.getOrElse("kind." + kind + ".title", Words.title(kind));
  }

  public String forSeveral(String kind, Messages messages) {
    if (plural != null) {
      return plural;
    }
    return title != null
        ? Words.plural(title)
        : messages.getOrElse("kind." + kind + ".plural", Words.plural(Words.title(kind)));
  }
}
