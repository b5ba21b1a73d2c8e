package com.spawnite.wiki.internal.manual.jekyll;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.nav.Prose;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites the Liquid that manuals use for links, code and includes, and Just the Docs' callouts.
 *
 * @param readsCode whether the pages are surely Jekyll's, which runs Liquid inside code too
 */
record Liquid(SourcePath top, boolean readsCode) implements Tool.Rewrite {
  private static final Pattern TAG =
      Pattern.compile(
          "(?s)\\{%-? *+(raw|comment) *+-?%}(.*?)\\{%-? *+end\\1 *+-?%}"
              + "|\\{%-? *+(link|post_url|highlight|endhighlight|include_relative|include(?= ++\\S+\\.md *+-?%})) *+([^\\s%]*+)[^%\\n]*+%}"
              + "|\\{\\{-? *+(?:site\\.(?:baseurl|url|github\\.url)|['\"]([^'\"\\n]*+)['\"] *+\\| *+(?:relative_url|absolute_url|prepend: *+site\\.baseurl)) *+-?}}");
  private static final Pattern CALLOUT =
      Pattern.compile(
          "(?m)^\\{: *+\\.(note|warning|important|highlight|new|tip|caution)[\\w-]*+ *+}\\n((?:[^\\n]++\\n?)++)");

  @Override
  public String apply(String text, SourcePath file, FileTree files) {
    Function<MatchResult, String> rewrite = this::rewrite;
    String plain =
        readsCode
            ? TAG.matcher(text).replaceAll(rewrite.andThen(Matcher::quoteReplacement))
            : Prose.replace(text, TAG, rewrite);
    return Prose.replace(
        plain,
        CALLOUT,
        found ->
            "> [!"
                + found.group(1).replaceFirst("highlight|new", "tip").toUpperCase(Locale.ROOT)
                + "]\n"
                + found.group(2).replaceAll("(?m)^(?!>)", "> "));
  }

  private String rewrite(MatchResult tag) {
    if (tag.group(1) != null) {
      // A comment keeps its lines, so that problems name the right ones.
      return tag.group(1).equals("raw") ? tag.group(2) : tag.group(2).replaceAll(".+", "");
    }
    String value = Objects.toString(tag.group(tag.group(3) == null ? 5 : 4), "");
    return switch (Objects.toString(tag.group(3), "")) {
      case "link" -> "/" + value.replaceFirst("^/", "");
      case "post_url" -> "/_posts/" + value + ".md";
      case "highlight" -> "```" + value;
      case "endhighlight" -> "```";
      case "include_relative" -> "--8<-- \"./" + value + "\"";
      case "include" -> "--8<-- \"" + top.child("_includes/" + value) + "\"";
      default -> value.isEmpty() || value.startsWith("/") ? value : "/" + value;
    };
  }
}
