package com.spawnite.wiki.internal.emit.html.frame;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.text.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** KaTeX and its fonts, which a site has only if one of its pages has a formula. */
final class FormulaFiles {
  private static final Pattern FONT = Pattern.compile("fonts/[\\w-]+\\.woff2");

  /** Every browser that runs the site reads woff2, so the other formats are left out. */
  private static final Pattern OTHER_FORMAT =
      Pattern.compile(",url\\([^)]+\\.(?:woff|ttf)\\) format\\([^)]+\\)");

  private FormulaFiles() {}

  static List<SiteFile> of(Wiki wiki) {
    if (wiki.pages().stream().noneMatch(page -> page.page().hasFormula())) {
      return List.of();
    }
    String whole = Resources.text("theme/vendor/katex/katex.min.css");
    String sheet = OTHER_FORMAT.matcher(whole).replaceAll("");
    List<SiteFile> files = new ArrayList<>();
    files.add(SiteFile.text(ThemeFiles.path("katex/katex.min.css"), () -> sheet));
    files.add(vendor("LICENSE"));
    files.add(vendor("katex.min.js"));
    FONT.matcher(sheet).results().forEach(font -> files.add(vendor(font.group())));
    return files;
  }

  private static SiteFile vendor(String name) {
    String stored = "theme/vendor/katex/" + name.replace("fonts/", "");
    return new SiteFile(ThemeFiles.path("katex/" + name), () -> Resources.bytes(stored));
  }
}
