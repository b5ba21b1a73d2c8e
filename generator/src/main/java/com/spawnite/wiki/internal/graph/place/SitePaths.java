package com.spawnite.wiki.internal.graph.place;

import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Digest;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Gives guides, the manual and assets their paths in the site. A name is kept where it can be, and
 * hashed where it would clash or where a system could not hold it.
 */
public final class SitePaths {
  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> folders = new HashMap<>();

  private final Addresses addresses =
      new Addresses(new HashMap<>(), new HashMap<>(), new LinkedHashMap<>());

  /**
   * The addresses of the pages, of the copies of the manual's Markdown, and of all copied files.
   */
  public record Addresses(
      Map<PageNode, OutputPath> pages,
      Map<PageNode, OutputPath> copies,
      Map<Content.OtherFile, OutputPath> files) {}

  private SitePaths() {}

  public static Addresses assign(Wiki wiki, Content content, Problems problems) {
    SitePaths paths = new SitePaths();
    paths.taken.add(SiteLayout.GUIDES + "/index.html");
    List<PageNode> pages = byPrecedence(wiki);
    for (PageNode page : pages) {
      if (page.role() == PageNode.Role.GUIDE) {
        paths.addresses.pages().put(page, paths.guide(page));
      } else {
        paths.placeManualPage(page);
      }
    }
    // A game's copy wins over an engine's, and either over a file that can take another name.
    Set<OutputPath> copied = new HashSet<>();
    for (int i = content.files().size() - 1; i >= 0; i--) {
      OutputPath copy = content.files().get(i).copy();
      if (copy != null && copied.add(copy)) {
        paths.taken.add(PagePaths.folded(copy.value()));
        paths.addresses.files().put(content.files().get(i), wiki.languages().shared(copy));
      }
    }
    for (Content.OtherFile file :
        content.files().stream().filter(file -> file.copy() == null).toList()) {
      SourcePath address = PagePaths.address(file.source(), file.path());
      boolean inManual = address.isUnder(Content.MANUAL);
      SourcePath inside = address.within(inManual ? Content.MANUAL : Content.WIKI);
      String top = inManual ? SiteLayout.MANUAL : SiteLayout.ASSETS;
      String folder = paths.folder(top, inside.parent(), SitePaths::kept);
      if (inManual) {
        // The folder's list goes there.
        paths.taken.add(PagePaths.folded(folder + "/index.html"));
      }
      OutputPath url =
          wiki.assets()
              .addressOf(
                  new Assets.Asset(
                      new OutputPath(paths.file(folder, file.source(), address)),
                      file.source(),
                      file.path()));
      paths.addresses.files().put(file, url);
    }
    reportHiddenRoutes(pages, wiki, problems);
    return paths.addresses;
  }

  /** Returns where an image from outside the pages' folder goes, whatever else the site holds. */
  public static OutputPath media(Source source, SourcePath path) {
    return new OutputPath(SiteLayout.MEDIA + "/" + hashedFileName(source, path));
  }

  /**
   * Returns the pages in the order in which they may claim a route: an add-on's before its
   * engine's, though the engine keeps the manual's front page; then {@code b.md}, {@code b.mdx},
   * {@code b/index.md}.
   */
  public static List<PageNode> byPrecedence(Wiki wiki) {
    Comparator<PageNode> bySource =
        Comparator.comparingInt(
            page -> {
              int position = wiki.sources().indexOf(page.source());
              return page.route().path().equals(SiteLayout.MANUAL)
                  ? position - wiki.sources().size() * 2
                  : -position;
            });
    return wiki.pages().stream()
        .filter(page -> page.role() == PageNode.Role.GUIDE || page.role() == PageNode.Role.MANUAL)
        .sorted(
            bySource
                .thenComparing(PageNode::isIndex)
                .thenComparing(page -> page.path().stem().equalsIgnoreCase("readme"))
                .thenComparing(page -> Words.composed(page.address().value())))
        .toList();
  }

  private OutputPath guide(PageNode page) {
    SourcePath inside = page.address().within(Content.WIKI);
    String folder = folder(SiteLayout.GUIDES, inside.parent(), SitePaths::slugged);
    String name = page.isIndex() ? "index" : slugged(inside.stem());
    // Slugs can make "index" of other names, and a folder's list needs that path.
    boolean isFree =
        (page.isIndex() || !name.equals("index")) && taken.add(folder + "/" + name + ".html");
    String stem = isFree ? name : SafeNames.hashed(Words.composed(inside.fileName()));
    return new OutputPath(folder + "/" + stem + ".html");
  }

  private void placeManualPage(PageNode page) {
    SourcePath inside = page.address().within(Content.MANUAL);
    String folder = folder(SiteLayout.MANUAL, inside.parent(), SitePaths::kept);
    OutputPath copy = new OutputPath(file(folder, page.source(), page.address()));

    addresses.copies().put(page, copy);
    OutputPath beside = copy.withExtension("html");
    if (!taken.add(PagePaths.folded(beside.value()))) {
      beside = new OutputPath(folder + "/" + hashedFileName(page.source(), page.address()));
    }
    addresses.pages().put(page, beside.withExtension("html"));
  }

  private String file(String folder, Source source, SourcePath path) {
    String name = Words.composed(path.fileName());
    boolean isFree = SafeNames.isPortable(name) && taken.add(PagePaths.folded(folder + "/" + name));
    return folder + "/" + (isFree ? name : hashedFileName(source, path));
  }

  private String folder(String top, SourcePath path, UnaryOperator<String> naming) {
    if (path.equals(SourcePath.ROOT)) {
      return top;
    }
    String key = top + "/" + Words.composed(path.value());
    String known = folders.get(key);
    if (known == null) {
      String parent = folder(top, path.parent(), naming);
      String name = Words.composed(path.fileName());
      known = parent + "/" + naming.apply(name);
      if (!taken.add(PagePaths.folded(known))) {
        known = parent + "/" + SafeNames.hashed(name);
      }
      folders.put(key, known);
    }
    return known;
  }

  private static String kept(String name) {
    return SafeNames.isPortable(name) && !name.endsWith(".html") ? name : SafeNames.hashed(name);
  }

  /** Returns a name's slug, with a hash where the slug would lose letters or is a device's name. */
  private static String slugged(String name) {
    String composed = Words.composed(name);
    String slug = SafeNames.slug(composed);
    boolean fits = SafeNames.keepsEveryLetter(slug, composed) && SafeNames.isPortable(slug);
    return fits ? slug : SafeNames.hashed(composed);
  }

  private static String hashedFileName(Source source, SourcePath path) {
    String hash =
        Digest.sha256(
            source.isEngine() ? source.name() + ":" + path : Words.composed(path.value()));
    String stem = SafeNames.slug(path.stem()) + "~x" + hash.substring(0, 14);
    return stem + "." + SafeNames.slug(path.extension());
  }

  private static void reportHiddenRoutes(List<PageNode> pages, Wiki wiki, Problems problems) {
    Map<String, PageNode> byRoute = new HashMap<>();
    for (PageNode page : pages) {
      if (page.role() == PageNode.Role.MANUAL && page.source().equals(wiki.primary())) {
        PageNode first = byRoute.putIfAbsent(page.route().path(), page);
        if (first != null) {
          problems.add(
              Code.DUPLICATE_PAGE,
              page.place(),
              first.written() + " already has the route " + page.route(),
              "merge the two, or rename this one");
        }
      }
    }
  }
}
