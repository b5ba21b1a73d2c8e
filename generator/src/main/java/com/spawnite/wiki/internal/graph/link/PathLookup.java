package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.place.SitePaths;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what lies at a path of the game or its engine: exactly, or as its writer likely meant. */
record PathLookup(EntryIndex entries, PageIndex pages, SourceFiles files) {
  @Nullable Target exactly(SourcePath file, LinkContext context) {
    return atAddress(new SourcePath(context.address(file)), context);
  }

  @Nullable Target atAddress(SourcePath path, LinkContext context) {
    OutputPath asset = pages.asset(context.source(), PagePaths.file(context.source(), path));
    if (asset != null) {
      return new Target.Asset(asset, null);
    }
    PageNode page = pages.page(context.source(), path.value());
    if (page != null) {
      return new Target.Internal(page.shownAt(), null);
    }
    OutputPath index =
        pages.asset(context.source(), PagePaths.file(context.source(), path).child("index.html"));
    if (index != null) {
      return new Target.Asset(index, null);
    }
    Target entry = entryAt(path, true);
    Target listing = pages.listing(path.value());
    boolean isChapter = listing != null && !context.source().settings().pages().makeEntries();
    return entry == null || isChapter ? listing : entry;
  }

  @Nullable Target leniently(String written, SourcePath path, LinkContext context) {
    SourcePath undecoded = context.resolve(written);
    Target found = undecoded == null || undecoded.equals(path) ? null : exactly(undecoded, context);
    found = found != null ? found : inOtherCase(path, context);
    SourcePath address = new SourcePath(context.address(path));
    found = found != null ? found : entryAt(address, false);
    if (found == null && !(path.isMarkdown() && address.isUnder(Content.WIKI))) {
      found = files.existing(context.source(), path);
    }
    if (found == null && !path.isMarkdown()) {
      found = pages.bySlug(address.value());
      found = found != null ? found : pages.bySlug(PagePaths.withoutNumbers(address.value()));
    }
    if (found == null && !path.isMarkdown()) {
      // Sites that serve a/b.md at a/b/ have their links written from there.
      SourcePath served =
          new SourcePath(PagePaths.key(context.page().path().value()))
              .resolve(Percent.decode(written));
      found = served == null ? null : exactly(served, context);
    }
    found =
        found != null || !address.isUnder(Content.WIKI)
            ? found
            : pages.atUrl(address.within(Content.WIKI).value());
    return found != null ? found : byShortestPath(Percent.decode(written));
  }

  /** Finds the file that a route names. A medium that no repository shows is copied. */
  @Nullable Target file(SourcePath path, LinkContext context) {
    Source source = context.source();
    Target file = files.existing(source, path);
    OutputPath copy =
        file != null && source.settings().sourceUrl() == null
            ? files.copyMedia(source, path)
            : null;
    return copy != null ? new Target.Asset(copy, null) : file;
  }

  /** Finds a file that another tool would serve at this route, and has it copied into the site. */
  @Nullable Target download(String route, LinkContext context) {
    Source source = context.source();
    for (SourcePath folder : publicFolders(source)) {
      SourcePath named = folder.child(route);
      SourcePath path = source.files().isFolder(named) ? named.child("index.html") : named;
      if (source.files().isFile(path) && path.names().stream().noneMatch(FileTree::isIgnored)) {
        OutputPath known = pages.asset(source, path);
        OutputPath to = SitePaths.media(source, path);
        return new Target.Asset(known != null ? known : files.copy(to, source, path, null), null);
      }
    }
    return null;
  }

  /** Returns where other tools keep what they serve from a site's root: at or above the pages. */
  static List<SourcePath> publicFolders(Source source) {
    List<SourcePath> folders = new ArrayList<>();
    for (SourcePath above = source.pagesFolder(); ; above = above.parent()) {
      folders.addAll(0, List.of(above.child("public"), above.child("static")));
      if (above.equals(SourcePath.ROOT)) {
        return folders;
      }
    }
  }

  /** Obsidian lets a link give only the end of a path, where that is enough to tell files apart. */
  @Nullable Target byShortestPath(String written) {
    SourcePath ending = written.startsWith("..") ? null : SourcePath.ROOT.resolve(written);
    List<PageIndex.Found> found = ending == null ? List.of() : pages.endingWith(ending.value());
    return found.size() == 1 ? found.get(0).target() : null;
  }

  @Nullable Target inOtherCase(SourcePath path, LinkContext context) {
    PageIndex.Found found = pages.ignoringCase(context.address(path));
    if (found == null) {
      return null;
    }
    context.warn(
        Code.LINK_SPELLING,
        "the link says " + path + ", but the file is " + found.path(),
        () ->
            "write %s and its folders as they are spelt, so that the link works in other tools too"
                .formatted(found.path().fileName()));
    return found.target();
  }

  /** Finds the kind or the entry whose page a path would be, though no such file need exist. */
  @Nullable Target entryAt(SourcePath path, boolean exact) {
    Node node =
        path.isUnder(Content.WIKI)
            ? entries.atPath(path.within(Content.WIKI).value(), exact)
            : null;
    return node == null ? null : new Target.Internal(node, null);
  }

  Target missing(Code code, String message, SourcePath path, LinkContext context) {
    return context.broken(code, message, () -> hint(path, context));
  }

  private String hint(SourcePath path, LinkContext context) {
    if (path.isMarkdown() && context.source().files().isFile(path)) {
      return path + " is a draft or is hidden in another way; publish it, or remove the link";
    }
    String nearest = nearestPath(path, context);
    return nearest != null
        ? "did you mean " + nearest + "?"
        : "add " + path + ", or correct the path";
  }

  /** Returns the closest entry's page, written or not, or else the closest file. */
  @Nullable String nearestPath(SourcePath file, LinkContext context) {
    SourcePath path = new SourcePath(context.address(file));
    boolean inKindsFolder =
        path.isUnder(Content.WIKI) && path.names().size() == 3 && !Media.isMedium(path);
    KindNode kind = inKindsFolder ? entries.kind(path.parent().fileName()) : null;
    String name = kind == null ? null : entries.nearest(kind, path.stem());
    EntryNode entry = kind == null || name == null ? null : entries.exact(kind, name);
    if (entry != null) {
      return entry.pagePath();
    }
    return pages.nearestName(path.fileName()) == null ? null : pages.nearestPath(file.value());
  }
}
