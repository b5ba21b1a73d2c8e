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
 * @param image the path of its picture
 * @param icon the name of one of Lucide's icons
 */
public record KindTitles(
    @Nullable String title,
    @Nullable String plural,
    @Nullable String image,
    @Nullable String icon) {
  public static final KindTitles NONE = new KindTitles(null, null);

  public KindTitles(@Nullable String title, @Nullable String plural) {
    this(title, plural, null, null);
  }

  public static KindTitles of(DataNode kind) {
    return new KindTitles(
        kind.get("title").text(),
        kind.get("plural").text(),
        kind.get("image").text(),
        kind.get("icon").text());
  }

  /** Overrides an earlier source's titles. A new title also discards the old plural. */
  public KindTitles over(KindTitles earlier) {
    boolean hasPicture = image != null || icon != null;
    return new KindTitles(
        title != null ? title : earlier.title,
        title != null || plural != null ? plural : earlier.plural,
        hasPicture ? image : earlier.image,
        hasPicture ? icon : earlier.icon);
  }

  public String forOne(String kind, Messages messages) {
    return title != null ? title : messages.getOrElse("kind." + kind + ".title", Words.title(kind));
  }

  public String forSeveral(String kind, Messages messages) {
    if (plural != null) {
      return plural;
    }
    return title != null
        ? (messages.language().isEnglish() ? Words.plural(title) : title)
        : messages.getOrElse("kind." + kind + ".plural", Words.plural(Words.title(kind)));
  }
}
