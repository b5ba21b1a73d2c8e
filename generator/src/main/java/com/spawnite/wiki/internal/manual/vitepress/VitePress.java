package com.spawnite.wiki.internal.manual.vitepress;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Prose;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.regex.Pattern;

/** Reads VitePress's includes. Its sidebar is code. */
public final class VitePress implements Flavour {
  private static final Pattern INCLUDE =
      Pattern.compile(
          "(?m)^(?:<<< *+|<!-- *+@include: *+)(@/)?([^\\s#{\\[]+?)(?:#([\\w-]++))?(?:\\{([^}\\n]*+)})?(?: ++\\[[^]\\n]*+])? *+(-->)?$");

  @Override
  public boolean read(Manual manual) {
    boolean isKnown =
        manual.noteCode(
            code -> code.contains("sidebar"),
            ".vitepress/config.js",
            ".vitepress/config.mjs",
            ".vitepress/config.ts",
            ".vitepress/config.mts");
    if (isKnown) {
      manual.rewrite(new Includes(manual.top));
      manual.addresses((page, front) -> Tool.Addressing.asFile(page));
    }
    return isKnown;
  }

  /**
   * After a Markdown file, braces hold its lines. After code they hold lines to mark, which are not
   * kept.
   */
  private record Includes(SourcePath top) implements Tool.Rewrite {
    @Override
    public String apply(String text, SourcePath file, FileTree files) {
      return Prose.replace(
          text,
          INCLUDE,
          found ->
              "::include["
                  + (found.group(1) == null ? "./" + found.group(2) : top.child(found.group(2)))
                  + "]"
                  + (found.group(3) != null
                      ? "{region=" + found.group(3) + "}"
                      : found.group(4) != null && found.group(5) != null
                          ? "{lines=\"" + found.group(4).replace(',', '-') + "\"}"
                          : ""));
    }
  }
}
