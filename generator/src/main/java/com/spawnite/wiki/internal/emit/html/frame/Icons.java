package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.text.Resources;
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

  /** Returns the rules that give kinds the icons that they name, and reports unknown names. */
  static String ofKinds(Wiki wiki, Problems problems) {
    StringBuilder rules = new StringBuilder();
    for (KindNode kind : wiki.kinds()) {
      String icon = kind.info().icon();
      if (icon == null) {
        continue;
      }
      String file = "/com/spawnite/wiki/theme/vendor/lucide/" + icon + ".svg";
      if (icon.matches("[a-z0-9-]+") && Icons.class.getResource(file) != null) {
        String name =
            kind.name().codePoints().mapToObj("\\%06x"::formatted).collect(Collectors.joining());
        rules.append("[data-icon=\"%s\"] { --icon: var(--icon-%s); }\n".formatted(name, icon));
      } else {

        problems.add(
            Code.MISSING_IMAGE,
            SettingsReader.place(wiki.primary().files()),
            "the icon of the kind " + kind.name() + ", \"" + icon + "\", is not one of ours",
            "name one of Lucide's, such as sword or flask-conical; give a picture's path as image");
      }
    }
    return rules.toString();
  }

  private static String svg(String name) {
    String file = Resources.text("theme/vendor/lucide/" + name + ".svg");
    String shapes = file.substring(file.indexOf('>', file.indexOf("<svg")) + 1);
    return OPENING + shapes.replaceAll("\\n *| (?=/>)", "").replace('"', '\'');
  }
}
