package com.spawnite.wiki.internal.manual.docsify;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Manual;
import com.spawnite.wiki.internal.graph.nav.Prose;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code _sidebar.md} and docsify's helpers. */
public final class Docsify implements Flavour {
  private static final Pattern CALLOUT = Pattern.compile("(?m)(?:^\\n)?^([!?])> ");
  private static final Pattern ID = Pattern.compile("(?m) :id=(\\S++)$");
  private static final Pattern LINK =
      Pattern.compile("(!?\\[[^]\\n]*+])\\(([^\\s)]++)(?: ++['\"](:[^)\\n]*?)['\"])?\\)");
  private static final Pattern SIZE = Pattern.compile(":size=(\\d++)(?:x(\\d++))?(?!%)");

  @Override
  public boolean read(Manual manual) {
    String page = manual.text("index.html");
    if (!manual.readList("_sidebar.md", this) && !page.contains("$docsify")) {
      return false;
    }
    manual.rewrite(new Helpers(page.matches("(?s).*relativePath\\W+true.*") ? null : manual.top));
    manual.addresses((file, front) -> Tool.Addressing.asFolder(file));
    return true;
  }

  @Override
  public boolean routesByHash() {
    return true;
  }

  /** The top is null where links start from their own page, which they do not by default. */
  private record Helpers(@Nullable SourcePath top) implements Tool.Rewrite {
    @Override
    public String apply(String text, SourcePath file, FileTree files) {
      String marked =
          Prose.replace(
              Prose.replace(
                  text,
                  CALLOUT,
                  found -> "> [!" + (found.group(1).equals("!") ? "WARNING" : "TIP") + "]\n> "),
              ID,
              found -> " {#" + found.group(1) + "}");
      return Prose.replace(
          marked,
          LINK,
          link -> {
            String options = Objects.toString(link.group(3), "");
            if (options.contains(":include")) {
              return "\n\n::include[./" + link.group(2) + "]\n\n";
            }
            String path = link.group(2).replaceFirst("[?#].*", "");
            SourcePath fromTop =
                top == null || link.group().startsWith("!") || !path.matches("\\w[^:]*")
                    ? null
                    : top.resolve(path.replaceFirst("(\\.md)?$", ".md"));
            String up =
                fromTop != null && files.isFile(fromTop)
                    ? "../".repeat(file.names().size() - 1 - requireNonNull(top).names().size())
                    : "";
            String size =
                SIZE.matcher(options)
                    .results()
                    .map(
                        found ->
                            "{ width="
                                + found.group(1)
                                + (found.group(2) == null ? "" : " height=" + found.group(2))
                                + " }")
                    .findFirst()
                    .orElse("");
            return link.group(1) + "(" + up + link.group(2) + ")" + size;
          });
    }
  }
}
