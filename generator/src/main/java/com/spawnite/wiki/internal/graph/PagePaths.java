package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.text.Words;
import java.util.List;
import java.util.Locale;

/** The forms in which people write a page's path. */
public final class PagePaths {
  private static final List<String> PAGE_ENDINGS = List.of(".md", ".mdx", ".markdown", ".html");

  private PagePaths() {}

  public static boolean isIndex(String stem) {
    return stem.equalsIgnoreCase("index")
        || stem.equals("_index")
        || stem.equalsIgnoreCase("readme");
  }

  public static String withoutExtension(String path) {
    for (String ending : PAGE_ENDINGS) {
      if (path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length())) {
        return path.substring(0, path.length() - ending.length());
      }
    }
    return path;
  }

  /** Returns what {@code a/b}, {@code a/b.md} and {@code a/b/index.mdx} have in common. */
  public static String key(String path) {
    String bare = withoutExtension(Words.composed(path));
    int slash = bare.lastIndexOf('/');
    return isIndex(bare.substring(slash + 1)) ? bare.substring(0, Math.max(0, slash)) : bare;
  }

  /** Returns a name without case or Unicode form, as Windows and macOS compare names. */
  public static String folded(String name) {
    return Words.composed(name).toLowerCase(Locale.ROOT);
  }
}
