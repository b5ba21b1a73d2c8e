package com.spawnite.wiki.internal.graph.nav;

import java.util.BitSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites a page's text where it is not code. */
public final class Prose {
  private static final Pattern CODE =
      Pattern.compile(
          "(?ms)^[ \\t>]*+(`{3,}+|~{3,}+)[^`\\n]*+$.*?(?:^[ \\t>]*+\\1[`~]*+[ \\t]*+$|\\z)|(?<!`)(`++)[^\\n]*?(?<!`)\\2(?!`)|\\A---\\n.*?^---$");

  private Prose() {}

  /** Replaces each match that starts outside front matter, fences and code spans. */
  public static String replace(
      String text, Pattern pattern, Function<MatchResult, String> replacement) {
    if (!pattern.matcher(text).find()) {
      return text;
    }
    BitSet code = new BitSet();
    CODE.matcher(text).results().forEach(found -> code.set(found.start(), found.end()));
    return pattern
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    code.get(found.start()) ? found.group() : replacement.apply(found)));
  }
}
