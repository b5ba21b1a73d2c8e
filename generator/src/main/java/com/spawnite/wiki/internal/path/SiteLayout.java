package com.spawnite.wiki.internal.path;

import com.spawnite.wiki.api.EntryId;
import java.util.Set;

/**
 * Where things lie in a built site. The site's own folders are kept from kinds of the same name.
 */
public final class SiteLayout {
  /** The engine's manual: its Markdown, and the pages made from it. */
  public static final String MANUAL = "engine";

  public static final String GUIDES = "guides";
  public static final String TAGS = "tags";

  /** Files copied from {@code wiki/}. */
  public static final String ASSETS = "assets";

  /** Images and media copied from elsewhere in a game or an engine. */
  public static final String MEDIA = "media";

  /** Our styles and scripts. */
  public static final String THEME = "theme";

  public static final String SEARCH = "search";

  /** The further pages of long lists, and data that pages load on demand. */
  public static final String LISTS = "lists";

  /** In a bundle, what a game reads the engine's entries from. */
  public static final String REGISTRIES = "registries";

  private static final Set<String> RESERVED =
      Set.of(MANUAL, GUIDES, TAGS, ASSETS, MEDIA, THEME, SEARCH, LISTS, REGISTRIES, "wiki", "src");

  private SiteLayout() {}

  public static OutputPath kind(String kind) {
    return new OutputPath(folderOf(kind) + "/index.html");
  }

  /** Returns an entry's page, which depends on its kind and name alone. */
  public static OutputPath entry(EntryId id) {
    return new OutputPath(folderOf(id.kind()) + "/" + SafeNames.of(id.name()) + ".html");
  }

  private static String folderOf(String kind) {
    // With a dot, it could be the name of a file at the root.
    return RESERVED.contains(kind) || kind.contains(".")
        ? SafeNames.hashed(kind)
        : SafeNames.of(kind);
  }
}
