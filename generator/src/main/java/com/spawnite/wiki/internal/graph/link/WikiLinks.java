package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.Source;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Resolves {@code [[links]]} and {@code ![[embeds]]}, which name their target and not its place.
 */
final class WikiLinks {
  private static final int NAMED_IN_A_HINT = 4;

  private final EntryIndex entries;
  private final ApiIndex api;
  private final PageIndex pages;
  private final SourceFiles files;

  // Searches are kept, since thousands of folders may each have and link to a page of one name.
  private final Map<Search, List<Candidate>> searched = new ConcurrentHashMap<>();

  WikiLinks(EntryIndex entries, ApiIndex api, PageIndex pages, SourceFiles files) {
    this.api = api;
    this.entries = entries;
    this.pages = pages;
    this.files = files;
  }

  /** A target that a name matches, and a longer name that would match only this target. */
  private record Candidate(Target target, String name, boolean isOwn) {}

  private record Search(String name, Source from) {}

  Target link(String target, @Nullable String anchor, LinkContext context) {
    Target type = type(target.strip(), anchor, context);
    Target found = type != null ? type : find(target.strip(), context);
    return found != null ? context.at(found, anchor) : missing(Code.BROKEN_LINK, target, context);
  }

  Target embed(String target, @Nullable String anchor, LinkContext context) {
    Target found = find(target.strip(), context);
    if (found == null) {
      return missing(
          Media.isMedium(new SourcePath(target)) ? Code.MISSING_IMAGE : Code.BROKEN_LINK,
          target,
          context);
    }
    PageNode page = found instanceof Target.Internal link ? LinkContext.pageOf(link.node()) : null;
    return context.at(page == null ? found : new Target.Internal(page, null), anchor);
  }

  /**
   * Finds a type, unless the name fits an entry, a page exactly, or a page that is nearer. A member
   * settles it.
   */
  private @Nullable Target type(String written, @Nullable String anchor, LinkContext context) {
    String name = written.replaceFirst("^" + Doc.KIND + ":", "");
    List<EntryNode> types = api.named(name, context.source());
    if (types.isEmpty()) {
      return null;
    }
    List<EntryNode> withMember =
        types.stream()
            .filter(type -> anchor != null && ApiIndex.member(type, anchor) != null)
            .toList();
    boolean isOwn = types.get(0).origin().source().equals(context.source());
    if (withMember.isEmpty()
        && name.equals(written)
        && candidates(name, context).stream()
            .anyMatch(
                other ->
                    (other.target() instanceof Target.Internal link
                            && link.node() instanceof EntryNode)
                        || ("/" + other.name()).endsWith("/" + name)
                        || (other.isOwn() && !isOwn))) {
      return null;
    }
    List<EntryNode> meant = withMember.isEmpty() ? types : withMember;
    return meant.size() == 1
        ? new Target.Internal(meant.get(0), null)
        : context.broken(
            Code.AMBIGUOUS_LINK,
            "[[" + name + "]] fits " + meant.size() + " types",
            () ->
                meant.stream()
                    .limit(NAMED_IN_A_HINT)
                    .map(one -> "[[" + one.name() + "]]")
                    .collect(Collectors.joining(" or ", "write ", "")));
  }

  private @Nullable Target find(String name, LinkContext context) {
    if (name.isEmpty()) {
      return new Target.Internal(context.page().shownAt(), null);
    }
    if (name.startsWith("https://") || name.startsWith("http://")) {
      return new Target.External(name);
    }
    EntryNode entry = entries.find(name);
    if (entry != null) {
      return new Target.Internal(entry, null);
    }
    boolean isInOwnFolder = context.page().address().isUnder(PagePaths.top(context.source()));
    SourcePath top = isInOwnFolder ? context.source().pagesFolder() : Content.WIKI;
    Target placed = name.contains("/") ? byPath(name, top, context) : null;
    if (placed != null) {
      return placed;
    }
    List<Candidate> candidates =
        searched.computeIfAbsent(
            new Search(name, context.source()), search -> candidates(name, context));
    if (candidates.size() == 1) {
      return candidates.get(0).target();
    }
    placed = byPath(name, top, context);
    if (placed != null || candidates.isEmpty()) {
      return placed;
    }
    return context.broken(
        Code.AMBIGUOUS_LINK,
        "[[" + name + "]] fits " + candidates.size() + " pages",
        () ->
            candidates.stream()
                .limit(NAMED_IN_A_HINT)
                .map(one -> "[[" + one.name() + "]]")
                .collect(Collectors.joining(" or ", "write ", "")));
  }

  /** Looks beside the page, then from the top of the wiki, then from the game's folder. */
  private @Nullable Target byPath(String name, SourcePath top, LinkContext context) {
    for (SourcePath path :
        Arrays.asList(context.resolve(name), top.resolve(name), SourcePath.ROOT.resolve(name))) {
      if (path == null) {
        continue;
      }
      PageNode page = pages.page(context.source(), context.address(path));
      if (page != null) {
        return new Target.Internal(page.shownAt(), null);
      }
      OutputPath asset = files.copyMedia(context.source(), path);
      Target found =
          asset != null ? new Target.Asset(asset, null) : pages.listing(context.address(path));
      if (found != null) {
        return found;
      }
    }
    Node node = entries.atPath(name, false);
    return node == null ? null : new Target.Internal(node, null);
  }

  /** Matches exactly, then loosely, then by alias. Matches in the page's own source win. */
  private List<Candidate> candidates(String name, LinkContext context) {
    List<PageIndex.Found> named = pages.endingWith(name);
    String key = "/" + PagePaths.key(name);
    List<Candidate> found =
        merge(
            entries.named(name),
            named.stream().filter(file -> file.key().endsWith(key)).toList(),
            context);
    if (found.isEmpty()) {
      found = merge(entries.looselyNamed(name), named, context);
    }
    return found.isEmpty() ? merge(List.of(), pages.aliased(name), context) : found;
  }

  private static List<Candidate> merge(
      List<EntryNode> named, List<PageIndex.Found> found, LinkContext context) {
    Map<Target, Candidate> candidates = new LinkedHashMap<>();
    for (EntryNode entry : named) {
      Target target = new Target.Internal(entry, null);
      candidates.put(
          target,
          new Candidate(
              target, entry.id().toString(), entry.origin().source().equals(context.source())));
    }
    for (PageIndex.Found file : found) {
      PageNode page = file.page();
      // A page about an entry of the same name does not make the link ambiguous.
      if (page == null
          || page.documents().stream()
              .noneMatch(node -> node instanceof EntryNode && named.contains(node))) {
        boolean isOwn = page == null || page.source().equals(context.source());
        candidates.putIfAbsent(
            file.target(),
            new Candidate(file.target(), file.key().replaceFirst("^wiki/", ""), isOwn));
      }
    }
    List<Candidate> own = candidates.values().stream().filter(Candidate::isOwn).toList();
    return own.isEmpty() ? List.copyOf(candidates.values()) : own;
  }

  private Target missing(Code code, String name, LinkContext context) {
    return context.broken(code, "nothing is named [[" + name + "]]", () -> hint(name));
  }

  private String hint(String name) {
    if (name.contains(":")) {
      return entries.hint(name);
    }
    String nearest = pages.nearestName(new SourcePath(name).fileName());
    return nearest == null ? "add it, or correct the name" : "did you mean [[" + nearest + "]]?";
  }
}
