package com.spawnite.wiki.internal.graph.nav;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.markdown.FrontMatter;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.problem.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a manual's former tool did, beyond its navigation. A bundle needs none of it.
 *
 * @param rewrites turn the tool's syntax into ours before a page is parsed
 * @param redirects those that the tool's own settings list
 */
public record Tool(List<Rewrite> rewrites, Addressing addressing, List<Moved> redirects) {
  /** Without knowing the tool, both of the usual addresses forward. */
  static final Tool NONE =
      new Tool(
          List.of(),
          (page, front, version) ->
              version != null
                  ? List.of()
                  : List.of(Addressing.asFolder(page), Addressing.asFile(page)),
          List.of());

  /** One that equals another gives the same text, so that a parsed page can be kept. */
  public interface Rewrite {
    String apply(String text, SourcePath file, FileTree files);
  }

  /** Tells where a tool published a page. */
  public interface Addressing {
    /**
     * Returns a page's addresses from the site's root.
     *
     * @param page its file, from the pages' folder
     * @param version the old version that it belongs to, if any
     */
    List<String> of(SourcePath page, FrontMatter front, @Nullable String version);

    /** Returns {@code a/b/} for {@code a/b.md} and for {@code a/b/index.md}. */
    static String asFolder(SourcePath page) {
      return (PagePaths.isIndex(page.stem()) ? page.parent() : page.parent().child(page.stem()))
          + "/";
    }

    static String asFile(SourcePath page) {
      return page.parent().child(PagePaths.isIndex(page.stem()) ? "index" : page.stem()) + ".html";
    }
  }

  /** An old address, and the path or the address that it leads to. */
  public record Moved(String from, String to, Place place) {}
}
