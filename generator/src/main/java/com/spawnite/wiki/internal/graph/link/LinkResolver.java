package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides what each hole of a page stands for. Safe to use from several threads. */
public final class LinkResolver {
  private final Wiki wiki;
  private final EntryIndex entries;
  private final Map<PageNode, LinkContext.AnchorIndex> anchors = new ConcurrentHashMap<>();
  private final SourceFiles files;
  private final PathLinks paths;
  private final ApiIndex api;
  private final WikiLinks wikiLinks;

  private final boolean partial;
  private final Problems problems;

  public LinkResolver(
      Wiki wiki,
      PageIndex pages,
      References references,
      SourceFiles files,
      boolean partial,
      Problems problems) {
    this.wiki = wiki;
    this.entries = new EntryIndex(wiki);
    this.files = files;
    this.paths =
        new PathLinks(
            wiki, entries, pages, references, files, new PathLookup(entries, pages, files));
    this.api = new ApiIndex(wiki);
    this.wikiLinks = new WikiLinks(entries, api, pages, files);

    this.partial = partial;
    this.problems = problems;
  }

  /** Must be called when a page's text has changed. */
  public void forgetAnchors(PageNode page) {
    anchors.remove(page);
  }

  /**
   * Finds the page that a path, an entry's id, a name or a whole address stands for, or returns
   * null.
   */
  public @Nullable Target find(String written, PageNode from) {
    String[] parts = written.split("#", 2);
    for (Function<LinkContext, Target> way :
        List.<Function<LinkContext, Target>>of(
            context -> paths.link(written, context),
            context -> wikiLinks.link(parts[0], parts.length > 1 ? parts[1] : null, context))) {
      Problems found = new Problems();
      Target target = way.apply(new LinkContext(from, from.place(), found, false, anchors));
      if (found.sorted().isEmpty()
          && (target instanceof Target.Internal
              || target instanceof Target.Listing
              || (target instanceof Target.External web && web.url().matches("https?://.+")))) {
        return target;
      }
    }
    return null;
  }

  /** Returns a target for each of the page's holes, in their order. */
  public List<Target> resolve(PageNode page) {
    if (page.owner() instanceof EntryNode entry
        && page.equals(entry.page())
        && page.role() == PageNode.Role.BODY
        && entry.listed().doc() != null) {
      return page.page().holes().stream()
          .map(
              hole ->
                  api.inComment(
                      hole instanceof Hole.Link link
                          ? link.destination()
                          : ((Hole.Media) hole).destination()))
          .toList();
    }
    // Faults in an engine's pages are reported only when it is built, since a game cannot fix them.
    boolean quiet = !page.source().equals(wiki.primary()) || page.role() == PageNode.Role.NEWS;
    Place inData =
        page.role() == PageNode.Role.BODY && page.owner() instanceof EntryNode entry
            ? entry.origin().place()
            : null;
    List<Target> targets = new ArrayList<>(page.page().holes().size());
    for (Hole hole : page.page().holes()) {
      Target target =
          hole instanceof Hole.Id
              ? Target.PLAIN
              : publishable(
                  hole,
                  new LinkContext(
                      page, inData == null ? hole.place() : inData, problems, quiet, anchors));
      targets.add(isShown(hole, target) ? target : Target.PLAIN);
    }
    return targets;
  }

  /** What was left out on purpose is no broken link, and players have none of the game's files. */
  private boolean isShown(Hole hole, Target target) {
    if (wiki.edition().isForPlayers()) {
      return !(target instanceof Target.Broken || target instanceof Target.File);
    }
    boolean isLink = hole instanceof Hole.Link || hole instanceof Hole.WikiLink;
    return !(partial && isLink && target instanceof Target.Broken);
  }

  private Target publishable(Hole hole, LinkContext context) {
    Target target = resolve(hole, context);
    SourceFiles.Refusal refusal = files.refusal(target);
    if (hole instanceof Hole.Link
        && target instanceof Target.File file
        && file.path().extension().matches("html?")) {
      refusal = SourceFiles.htmlRefusal(file.source(), file.path());
    }
    return refusal == null
        ? target
        : context.broken(
            hole instanceof Hole.Media ? Code.MISSING_IMAGE : Code.BROKEN_LINK,
            "the file that this names " + refusal.why(),
            refusal::hint);
  }

  private Target resolve(Hole hole, LinkContext context) {
    if (hole instanceof Hole.CodeSpan code) {
      return codeSpan(code.text(), context.page());
    }
    if (hole instanceof Hole.Link link) {
      return paths.link(link.destination(), context);
    }
    if (hole instanceof Hole.Media media) {
      return paths.media(media.destination(), context);
    }
    if (hole instanceof Hole.WikiLink link) {
      return wikiLinks.link(link.target(), link.anchor(), context);
    }
    if (hole instanceof Hole.Embed embed) {
      return wikiLinks.embed(embed.target(), embed.anchor(), context);
    }
    return hole instanceof Hole.Widget asked && asked.syntax() instanceof Widget widget
        ? widget.resolve(asked, new Widget.Context(wiki, entries, context))
        : Target.PLAIN;
  }

  private Target codeSpan(String text, PageNode page) {
    Source source = page.source();
    if (page.role() == PageNode.Role.NEWS) {
      return Target.PLAIN;
    }
    if (source.settings().linkCodeSpans()) {
      List<EntryNode> own =
          entries.named(text).stream()
              .filter(entry -> entry.origin().source().equals(source))
              .filter(entry -> entry.isEngine() == source.isEngine())
              .toList();
      if (own.size() == 1) {
        return own.get(0).equals(page.owner())
            ? Target.PLAIN
            : new Target.Internal(own.get(0), null);
      }
    }
    Target type = source.settings().linkCodeSpans() ? api.inCode(text, source) : null;
    Target file = type != null ? type : files.namedInCode(source, text);
    return file == null ? Target.PLAIN : file;
  }
}
