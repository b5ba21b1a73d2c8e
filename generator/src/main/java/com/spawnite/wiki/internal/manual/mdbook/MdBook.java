package com.spawnite.wiki.internal.manual.mdbook;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code SUMMARY.md}, the redirects of {@code book.toml}, and {@code {{#include}}}. */
public final class MdBook implements Flavour {
  private static final Pattern INCLUDE =
      Pattern.compile(
          "(?m)^([ \\t>]*+)\\{\\{ *+#(?:include|rustdoc_include|playground) ++([^\\s:}]++)(:[^\\s}]*+)?[^}\\n]*+}}[ \\t]*+$");

  @Override
  public boolean read(Manual manual) {
    if (!manual.readList("SUMMARY.md", this)) {
      return false;
    }
    manual.rewrite(MdBook::rewrite);
    for (SourcePath config : manual.near("book.toml")) {
      manual.addresses((page, front) -> Tool.Addressing.asFile(page));
      for (DataNode line : manual.data(config).get("output").get("html").get("redirect").fields()) {
        String to = String.valueOf(line.value());
        manual.redirect(
            line.key(),
            to.contains("://")
                ? to
                : SourcePath.ROOT.reach(to.startsWith("/") ? to : line.key() + "/../" + to).value(),
            line.place());
      }
    }
    return true;
  }

  /** mdBook includes inside fences too, from the page's folder. One number is one line. */
  private static String rewrite(String text, SourcePath file, FileTree files) {
    return INCLUDE
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1)
                        + "--8<-- \"./"
                        + found.group(2)
                        + Objects.toString(found.group(3), "").replaceFirst("^:\\d+$", "$0$0")
                        + "\""));
  }
}
