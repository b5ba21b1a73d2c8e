package com.spawnite.wiki.internal.manual.gitbook;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Prose;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.MarkdownText;
import java.util.regex.Pattern;

/** Reads GitBook's blocks. Its {@code SUMMARY.md} is as mdBook's. */
public final class GitBook implements Flavour {
  private static final Pattern TAG =
      Pattern.compile(
          "(?m)^[ \\t]*+\\{% *+(end)?(hint|tabs?|code|content-ref|stepper|step|columns?|embed|file)\\b([^\\n]*?)%}[ \\t]*+$");
  private static final Pattern VALUE = Pattern.compile("\\b(?:style|title|url|src)=\"([^\"]*+)\"");

  @Override
  public boolean read(Manual manual) {
    if (manual.isBrought()) {
      manual.rewrite(GitBook::rewrite);
    }
    return false;
  }

  private static String rewrite(String text, SourcePath file, FileTree files) {
    return Prose.replace(
        text,
        TAG,
        tag -> {
          String value =
              VALUE
                  .matcher(tag.group(3))
                  .results()
                  .map(found -> found.group(1))
                  .findFirst()
                  .orElse("");
          String name = tag.group(2);
          if (tag.group(1) != null) {
            return name.equals("hint") || name.equals("tabs") ? ":::" : "";
          }
          return switch (name) {
            case "hint" ->
                ":::" + (value.equals("success") ? "tip" : value.isEmpty() ? "info" : value);
            case "tabs" -> "::: tabs";
            case "tab" -> "== " + value;
            case "code" -> value.isEmpty() ? "" : MarkdownText.code(value);
            case "embed", "file" ->
                "["
                    + MarkdownText.escape(value.replaceFirst("^[./].*/", ""))
                    + "]("
                    + MarkdownText.destination(value)
                    + ")";
            default -> "";
          };
        });
  }
}
