package com.spawnite.wiki.api;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a game keeps its pages, and how relations read from their other end. */
public final class WikiConventions {
  private static final Map<String, String> REVERSE =
      Map.of(
          "changes", "changed by",
          "held by", "holds",
          "reads", "read by",
          "scatters", "scattered by",
          "handles", "handled by",
          "stored in", "stores",
          "lays out", "laid out by",
          "replaces", "replaced by");

  /** Names that Windows keeps for devices, and the one that we keep for a folder's own page. */
  private static final Pattern RESERVED =
      Pattern.compile("(?is)(con|prn|aux|nul|com\\d|lpt\\d)( *\\..*)?|_?index|readme");

  private static final String FORBIDDEN = "<>:\"/\\|?*%#";

  private WikiConventions() {}

  /** Returns the path of the overview, from the game's folder. */
  public static String wikiOverviewPath() {
    return "wiki/index.md";
  }

  /**
   * Returns the path of an entry's page, from the game's folder: {@code wiki/item/potion.md}. What
   * a file name cannot hold on every system is percent-encoded, and is decoded when the page is
   * read.
   */
  public static String wikiPagePath(String kind, String name) {
    return "wiki/" + fileName(kind) + "/" + fileName(name) + ".md";
  }

  /**
   * Returns how a built-in relation reads from its other end: {@code changes} gives {@code Changed
   * by}.
   */
  public static String reverseWikiRelation(@Nullable String relation) {
    return reverseWikiRelation(relation, Map.of());
  }

  /**
   * Returns how a relation reads from its other end.
   *
   * @param pairs a game's own pairs, as {@code wiki.yml} has them; each reads both ways, and comes
   *     before the built-in ones
   */
  public static String reverseWikiRelation(@Nullable String relation, Map<String, String> pairs) {
    if (relation == null || relation.isEmpty()) {
      return "Referred to by";
    }
    String reverse = otherHalf(relation, pairs);
    if (reverse == null) {
      reverse = otherHalf(relation, REVERSE);
    }
    if (reverse == null || reverse.isEmpty()) {
      return "Referred to by (" + relation + ")";
    }
    int second = reverse.offsetByCodePoints(0, 1);
    return reverse.substring(0, second).toUpperCase(Locale.ROOT) + reverse.substring(second);
  }

  private static @Nullable String otherHalf(String relation, Map<String, String> pairs) {
    String forward = pairs.get(relation);
    if (forward != null) {
      return forward;
    }
    for (Map.Entry<String, String> pair : pairs.entrySet()) {
      if (pair.getValue().equals(relation)) {
        return pair.getKey();
      }
    }
    return null;
  }

  private static String fileName(String name) {
    boolean reserved = RESERVED.matcher(name).matches();
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean isStray = (i == 0 || i == name.length() - 1) && ". ~".indexOf(c) >= 0;
      if (c < ' ' || c == 0x7f || FORBIDDEN.indexOf(c) >= 0 || isStray || (reserved && i == 0)) {
        out.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }
}
