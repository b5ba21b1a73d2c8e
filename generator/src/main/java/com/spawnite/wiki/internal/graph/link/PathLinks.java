package com.spawnite.wiki.internal.graph.link;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.Route;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Firsts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the destinations of Markdown links and images: addresses, routes and relative paths. */
record PathLinks(
    Wiki wiki,
    EntryIndex entries,
    PageIndex pages,
    References references,
    SourceFiles files,
    PathLookup lookup) {
  /** Matches the start of an address: a scheme such as {@code https:}, or two slashes. */
  private static final Pattern ADDRESS = Pattern.compile("[a-zA-Z][a-zA-Z\\d+.-]*+:|//");

  /** The schemes that browsers and systems open without {@code //} after them. */
  private static final Pattern KNOWN_SCHEME =
      Pattern.compile(
          "(?i)//|[^:]++://|(https?|mailto|tel|sms|geo|irc|xmpp|matrix|news|sip|magnet|bitcoin|urn|about|spotify|steam|vscode):");

  /** docsify writes {@code #/page} for a page, and {@code ?id=} before an anchor. */
  private static final Pattern DOCSIFY_ROUTE = Pattern.compile("^/?#/");

  private static final Pattern ANCHOR_OR_QUERY = Pattern.compile("[#?]");

  Target link(String destination, LinkContext context) {
    return resolve(DOCSIFY_ROUTE.matcher(destination).replaceFirst("/"), context);
  }

  private Target resolve(String destination, LinkContext context) {
    if (isOnOneComputer(destination)) {
      return onOneComputer(Code.BROKEN_LINK, context);
    }
    if (isAddress(destination)) {
      return destination.contains("/")
          ? address(destination, context)
          : entryOrAddress(destination, context);
    }
    if (destination.startsWith("/")) {
      return route(destination, context);
    }
    String anchor = anchorOf(destination);
    String written = pathOf(destination);
    if (written.isEmpty()) {
      return context.at(new Target.Internal(context.page().shownAt(), null), anchor);
    }
    SourcePath path = context.resolve(Percent.decode(written));
    if (path == null) {
      return context.broken(
          Code.BROKEN_LINK,
          "the link to " + destination + " leaves the game's folder",
          () -> "link to its address on the web instead");
    }
    Target found = lookup.exactly(path, context);
    found = found != null ? found : lookup.leniently(written, path, context);
    return found != null
        ? context.at(found, anchor)
        : lookup.missing(
            Code.BROKEN_LINK, "the link to " + destination + " leads nowhere", path, context);
  }

  /** Tells {@code item:potion} from {@code mailto:mira@example.com}. */
  private Target entryOrAddress(String destination, LinkContext context) {
    EntryNode entry = entries.find(destination);
    if (entry != null) {
      return new Target.Internal(entry, null);
    }
    KindNode kind = wiki.kind(destination.substring(0, destination.indexOf(':')));
    return kind == null || kind.entries().isEmpty()
        ? address(destination, context)
        : context.broken(
            Code.BROKEN_LINK, "there is no entry " + destination, () -> entries.hint(destination));
  }

  private static Target address(String destination, LinkContext context) {
    if (!KNOWN_SCHEME.matcher(destination).lookingAt()) {
      context.warn(
          Code.UNSUPPORTED_SYNTAX,
          "browsers do not open links that start with "
              + destination.substring(0, destination.indexOf(':') + 1),
          () -> "write the https:// address that " + destination + " stands for, or a page's path");
    }
    return external(destination);
  }

  private static @Nullable String anchorOf(String destination) {
    int hash = destination.indexOf('#');
    int id = destination.indexOf("?id=");
    return hash < 0 && id < 0
        ? null
        : Percent.decode(destination.substring(hash < 0 ? id + "?id=".length() : hash + 1));
  }

  Target media(String destination, LinkContext context) {
    if (isOnOneComputer(destination)) {
      return onOneComputer(Code.MISSING_IMAGE, context);
    }
    if (isAddress(destination)) {
      return external(destination);
    }
    String written = Percent.decode(pathOf(destination));
    SourcePath beside = context.resolve(written);

    OutputPath copy =
        Firsts.of(placesOf(destination, context), path -> files.copyMedia(context.source(), path));
    if (copy != null) {
      int hash = destination.indexOf('#');
      return new Target.Asset(copy, hash < 0 ? null : destination.substring(hash + 1));
    }
    if (beside != null && context.source().files().isFile(beside)) {
      return context.broken(
          Code.MISSING_IMAGE,
          destination + " is in no format that browsers show",
          () -> "export " + beside.fileName() + " as PNG, WebP or SVG, or link to it");
    }
    Target found = beside == null ? null : lookup.inOtherCase(beside, context);
    found = found != null ? found : lookup.byShortestPath(written);
    String message = "the image " + destination + " is not there";
    SourcePath path = requireNonNullElse(beside, SourcePath.ROOT);
    return found instanceof Target.Asset
        ? found
        : lookup.missing(Code.MISSING_IMAGE, message, path, context);
  }

  /** Returns the files that a medium's path may mean, the likeliest first. */
  private static List<SourcePath> placesOf(String destination, LinkContext context) {
    String written = Percent.decode(pathOf(destination));
    SourcePath folder = context.source().pagesFolder();
    List<@Nullable SourcePath> places = new ArrayList<>();
    if (written.startsWith("/")) {
      Stream.of(List.of(folder, Content.WIKI), PathLookup.publicFolders(context.source()))
          .flatMap(List::stream)
          .forEach(root -> places.add(root.resolve(written)));
      places.add(SourcePath.ROOT.resolve(written));
    } else {
      places.add(context.resolve(written));
      places.add(context.resolve(pathOf(destination)));
      places.add(SourcePath.ROOT.resolve(written.replaceFirst("^[~@]/", "src/")));
      if (written.startsWith("@site/")) {
        places.add(folder.parent().resolve(written.substring("@site/".length())));
      }
    }
    return places.stream().filter(Objects::nonNull).toList();
  }

  private Target route(String whole, LinkContext context) {
    // A site that is published under a path may have its links written with that path.
    String base =
        Objects.requireNonNullElse(context.source().settings().siteUrl(), "/")
            .replaceFirst("^\\w+://[^/]*", "");
    Target found =
        base.length() > 1 && whole.startsWith(base)
            ? find(whole.substring(base.length() - 1), context)
            : null;
    found = found != null ? found : find(whole, context);
    return found != null ? found : elsewhere(whole, context);
  }

  private @Nullable Target find(String written, LinkContext context) {
    Route route = new Route(Route.parse(written).path(), anchorOf(written));
    boolean isOnAnEntry = context.page().owner() instanceof EntryNode;
    Node owner = isOnAnEntry ? references.ownerOf(Route.parse(written)) : null;
    if (owner != null) {
      PageNode shown = owner instanceof EntryNode ? LinkContext.pageOf(owner) : null;
      return context.at(new Target.Internal(owner, null), shown == null ? null : route.anchor());
    }
    SourcePath whole = new SourcePath(route.path());
    boolean inManual = whole.isOrIsUnder(Content.MANUAL);
    SourcePath inWiki = new SourcePath(route.path().isEmpty() ? "wiki" : "wiki/" + route.path());
    for (SourcePath path : addressesOf(whole, inWiki, inManual, context)) {
      Target found = lookup.atAddress(path, context);
      if (found == null || found instanceof Target.Listing) {
        Target bySlug = pages.bySlug(path.value());
        found = bySlug != null ? bySlug : found;
      }
      if (found != null) {
        return context.at(found, route.anchor());
      }
    }
    List<PageIndex.Found> aliased =
        route.path().contains("/") ? pages.aliased(route.path()) : List.of();
    Target found = aliased.size() == 1 ? aliased.get(0).target() : lookup.entryAt(inWiki, false);
    found = found != null ? found : pages.atUrl(route.path());
    found = found != null ? found : lookup.download(route.path(), context);
    found = found != null ? found : lookup.file(whole, context);
    return found == null ? null : context.at(found, route.anchor());
  }

  /** Leads to an engine's own site, since this one has no such page. */
  private Target elsewhere(String written, LinkContext context) {
    SourcePath path = new SourcePath(Route.parse(written).path());
    boolean inManual = path.isOrIsUnder(Content.MANUAL);
    Function<Source, @Nullable String> siteOf =
        source -> source.equals(wiki.primary()) ? null : source.settings().siteUrl();
    String site = siteOf.apply(context.source());
    site = site != null ? site : Firsts.of(wiki.sources(), siteOf);
    if (site != null) {
      return new Target.External(site + written.substring(1));
    }
    SourcePath file =
        PagePaths.file(context.source(), new SourcePath((inManual ? "" : "wiki/") + path + ".md"));
    Supplier<String> hint =
        () -> {
          String nearest = lookup.nearestPath(file, context);
          return (nearest == null ? "" : "did you mean " + nearest + "? Otherwise ")
              + "write that page, or give the whole address of a page elsewhere";
        };
    return context.broken(Code.BROKEN_LINK, "no page has the route " + written, hint);
  }

  /** Returns the addresses that a route may mean, the likeliest first. */
  private static List<SourcePath> addressesOf(
      SourcePath whole, SourcePath inWiki, boolean inManual, LinkContext context) {
    List<SourcePath> usual = inManual ? List.of(whole, inWiki) : List.of(inWiki, whole);
    Source source = context.source();
    if (source.settings().pages().folder() == null) {
      return usual;
    }
    // A manual from another tool starts its routes at its own top, or at /docs/. And an
    // engine's pages keep their routes where they are built as guides.

    Stream<SourcePath> own =
        Stream.of("", "docs/", Content.MANUAL + "/")
            .filter(base -> (whole + "/").startsWith(base))
            .map(base -> PagePaths.top(source).resolve((whole + "/").substring(base.length())))
            .filter(Objects::nonNull);
    return (inManual ? Stream.concat(usual.stream(), own) : Stream.concat(own, usual.stream()))
        .toList();
  }

  /** Matches a local path such as {@code C:/art.png}, which editors write for a pasted picture. */
  private static boolean isOnOneComputer(String destination) {
    return destination.regionMatches(true, 0, "file:/", 0, "file:/".length())
        || destination.startsWith(":\\", 1)
        || destination.startsWith(":/", 1);
  }

  private static Target onOneComputer(Code code, LinkContext context) {
    return context.broken(
        code,
        "this path leads to a file on one computer, which readers do not have",
        () -> "put the file under wiki/, and write its path from this page");
  }

  private static Target external(String address) {
    return new Target.External(address.startsWith("//") ? "https:" + address : address);
  }

  private static String pathOf(String destination) {
    return ANCHOR_OR_QUERY.split(destination, 2)[0];
  }

  private static boolean isAddress(String destination) {
    return ADDRESS.matcher(destination).lookingAt();
  }
}
