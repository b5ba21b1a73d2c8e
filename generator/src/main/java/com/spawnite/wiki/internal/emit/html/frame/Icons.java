package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.view.theme.ThemeResources;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives each {@code var(--icon-name)} in the styles its picture, from Lucide's set. */
final class Icons {
  private static final Pattern USE = Pattern.compile("var\\(--icon-([a-z0-9-]+)\\)");
  private static final Pattern TOKEN = Pattern.compile("\"([^\"]*)\"(?:: \"([^\"]*)\")?|\\}");

  private Icons() {}

  /** Returns the rule that defines every icon which the styles use. */
  static String definedFor(String css) {
    Set<String> names = new TreeSet<>();
    USE.matcher(css).results().forEach(use -> names.add(use.group(1)));
    // The set is over half a megabyte of JSON, of which only these few stretches are read.
    String set = ThemeResources.text("theme/vendor/lucide/icon-nodes.json");
    StringBuilder out = new StringBuilder(":root {\n");
    for (int at = set.indexOf("\n  \""); at >= 0; at = set.indexOf("\n  \"", at + 1)) {
      int end = set.indexOf('"', at + 4);
      String name = set.substring(at + 4, end);
      if (names.remove(name)) {
        out.append("--icon-").append(name).append(": url(\"data:image/svg+xml,");
        out.append(svg(set.substring(end + 1, set.indexOf("\n  ]", end)))).append("\");\n");
      }
    }
    if (!names.isEmpty()) {
      throw new IllegalStateException("Lucide has no icons named " + names);
    }
    return out.append("}\n").toString();
  }

  /** Takes the pairs of an element's name and its attributes. */
  private static String svg(String nodes) {
    StringBuilder svg =
        new StringBuilder(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='black'"
                + " stroke-width='2' stroke-linecap='round' stroke-linejoin='round'>");
    Matcher token = TOKEN.matcher(nodes);
    while (token.find()) {
      if (token.group(1) == null) {
        svg.append("/>");
      } else if (token.group(2) == null) {
        svg.append('<').append(token.group(1));
      } else {
        svg.append(' ').append(token.group(1)).append("='").append(token.group(2)).append('\'');
      }
    }
    return svg.append("</svg>").toString();
  }
}
