package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.Route;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.Source;
import java.util.List;
import java.util.Objects;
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

  private static final Pattern ANCHOR_OR_QUERY = Pattern.compile("[#?]");

  Target link(String destination, LinkContext context) {
    if (isOnOneComputer(destination)) {
      return onOneComputer(Code.BROKEN_LINK, context);
    }
    if (isAddress(destination)) {
      return destination.contains("/")
          ? external(destination)
          : entryOrAddress(destination, context);
    }
    if (destination.startsWith("/")) {
      return route(destination, context);
    }
    int hash = destination.indexOf('#');
    String anchor = hash < 0 ? null : Percent.decode(destination.substring(hash + 1));
    String written = pathOf(destination);
    if (written.isEmpty()) {
      return context.at(new Target.Internal(context.page().shownAt(), null), anchor);
    }
    SourcePath path = context.page().path().parent().resolve(Percent.decode(written));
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
        ? external(destination)
        : context.broken(
            Code.BROKEN_LINK, "there is no entry " + destination, () -> entries.hint(destination));
  }

  Target media(String destination, LinkContext context) {
    if (isOnOneComputer(destination)) {
      return onOneComputer(Code.MISSING_IMAGE, context);
    }
    if (isAddress(destination)) {
      return external(destination);
    }
    String written = Percent.decode(pathOf(destination));
    SourcePath beside = context.page().path().parent().resolve(written);
    Stream<@Nullable SourcePath> places =
        written.startsWith("/")
            ? Stream.of("wiki", "public", "static", "")
                .map(folder -> new SourcePath(folder).resolve(written))
            : Stream.of(
                beside,
                context.page().path().parent().resolve(pathOf(destination)),
                SourcePath.ROOT.resolve(written.replaceFirst("^[~@]/", "src/")));
    int hash = destination.indexOf('#');
    Target copy =
        files.firstMedia(
            context.source(), places, hash < 0 ? null : destination.substring(hash + 1));
    if (copy != null) {
      return copy;
    }
    if (beside != null && context.source().files().isFile(beside)) {
      return context.broken(
          Code.MISSING_IMAGE,
          destination + " is in no format that browsers show",
          () -> "export " + beside.fileName() + " as PNG, WebP or SVG, or link to it");
    }
    Target found = beside == null ? null : lookup.inOtherCase(beside, context);
    found = found != null ? found : lookup.byShortestPath(written);
    return found instanceof Target.Asset
        ? found
        : lookup.missing(
            Code.MISSING_IMAGE,
            "the image " + destination + " is not there",
            beside == null ? SourcePath.ROOT : beside,
            context);
  }

  private Target route(String written, LinkContext context) {
    Route route = Route.parse(written);
    Node owner = context.page().owner() instanceof EntryNode ? references.ownerOf(route) : null;
    if (owner != null) {
      PageNode shown = owner instanceof EntryNode ? LinkContext.pageOf(owner) : null;
      return context.at(new Target.Internal(owner, null), shown == null ? null : route.anchor());
    }
    SourcePath whole = new SourcePath(route.path());
    boolean inManual = whole.equals(Content.MANUAL) || whole.isUnder(Content.MANUAL);
    SourcePath inWiki = new SourcePath(route.path().isEmpty() ? "wiki" : "wiki/" + route.path());
    for (SourcePath path : inManual ? List.of(whole, inWiki) : List.of(inWiki, whole)) {
      Target found = lookup.exactly(path, context);
      found = found != null ? found : pages.bySlug(path.value());
      if (found != null) {
        return context.at(found, route.anchor());
      }
    }
    List<PageIndex.Found> aliased =
        route.path().contains("/") ? pages.aliased(route.path()) : List.of();
    Target found = aliased.size() == 1 ? aliased.get(0).target() : lookup.entryAt(inWiki, false);
    found = found != null ? found : files.existing(context.source(), whole);
    if (found != null) {
      return context.at(found, route.anchor());
    }
    String site = siteFor(context.source(), inManual);
    return site != null
        ? new Target.External(site + written.substring(1))
        : context.broken(
            Code.BROKEN_LINK,
            "no page has the route " + written,
            () -> {
              String nearest =
                  lookup.nearestPath(new SourcePath((inManual ? whole : inWiki) + ".md"));
              return (nearest == null
                      ? "write that page"
                      : "did you mean " + nearest + "? Otherwise write that page")
                  + ", or set siteUrl to the site that has it";
            });
  }

  /**
   * Returns the web site for a route that has no page here. For the manual, an engine's comes
   * first.
   */
  private @Nullable String siteFor(Source own, boolean inManual) {
    Stream<Source> engines = wiki.sources().stream().filter(Source::isEngine);
    Stream<Source> sources =
        inManual && !own.isEngine()
            ? Stream.concat(engines, Stream.of(own))
            : Stream.concat(Stream.of(own), engines);
    return sources
        .map(source -> source.settings().siteUrl())
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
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
