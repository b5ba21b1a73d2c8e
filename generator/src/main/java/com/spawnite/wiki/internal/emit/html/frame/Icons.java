package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.view.theme.ThemeResources;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives each {@code var(--icon-name)} in the styles its picture, from Lucide's SVG files. */
final class Icons {
  private static final Pattern USE = Pattern.compile("var\\(--icon-([a-z0-9-]+)\\)");

  /** Lucide's own opening tag is longer, and sets a colour that a mask cannot use. */
  private static final String OPENING =
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='black'"
          + " stroke-width='2' stroke-linecap='round' stroke-linejoin='round'>";

  private Icons() {}

  /** Returns the rule that defines every icon which the styles use. */
  static String definedFor(String css) {
    return USE.matcher(css)
        .results()
        .map(use -> use.group(1))
        .distinct()
        .sorted()
        .map(name -> "--icon-" + name + ": url(\"data:image/svg+xml," + svg(name) + "\");\n")
        .collect(Collectors.joining("", ":root {\n", "}\n"));
  }

  private static String svg(String name) {
    String file = ThemeResources.text("theme/vendor/lucide/" + name + ".svg");
    String shapes = file.substring(file.indexOf('>', file.indexOf("<svg")) + 1);
    return OPENING + shapes.replaceAll("\\n *| (?=/>)", "").replace('"', '\'');
  }
}
