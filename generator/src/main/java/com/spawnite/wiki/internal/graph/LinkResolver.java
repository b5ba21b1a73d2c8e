package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;

/** Decides what each hole of a page stands for. Safe to use from several threads. */
final class LinkResolver {
  private final Wiki wiki;
  private final EntryIndex entries;
  private final SourceFiles files;
  private final PathLinks paths;
  private final WikiLinks wikiLinks;
  private final DirectiveResolver directives;
  private final boolean partial;
  private final Problems problems;

  LinkResolver(
      Wiki wiki,
      EntryIndex entries,
      PageIndex pages,
      References references,
      SourceFiles files,
      boolean partial,
      Problems problems) {
    this.wiki = wiki;
    this.entries = entries;
    this.files = files;
    this.paths = new PathLinks(wiki, entries, pages, references, files);
    this.wikiLinks = new WikiLinks(entries, pages, files);
    this.directives = new DirectiveResolver(wiki, entries);
    this.partial = partial;
    this.problems = problems;
  }

  void resolve(PageNode page) {
    // What is wrong in an engine's pages is for its author to hear, not for each game.
    boolean quiet = !page.source().equals(wiki.primary()) || page.role == PageNode.Role.NEWS;
    Place inData =
        page.role == PageNode.Role.BODY && page.owner instanceof EntryNode entry
            ? entry.listed().place()
            : null;
    List<Target> targets = new ArrayList<>(page.page().holes().size());
    for (Hole hole : page.page().holes()) {
      Target target =
          hole instanceof Hole.Id
              ? Target.PLAIN
              : resolve(
                  hole,
                  new LinkContext(page, inData == null ? hole.place() : inData, problems, quiet));
      boolean isLink = hole instanceof Hole.Link || hole instanceof Hole.WikiLink;
      targets.add(partial && isLink && target instanceof Target.Broken ? Target.PLAIN : target);
    }
    page.targets = targets;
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
    return directives.resolve(hole, context);
  }

  private Target codeSpan(String text, PageNode page) {
    Source source = page.source();
    if (page.role == PageNode.Role.NEWS) {
      return Target.PLAIN;
    }
    if (source.settings().linkCodeSpans()) {
      EntryNode only = null;
      int count = 0;
      for (EntryNode entry : entries.named(text)) {
        if (entry.listed().origin().equals(source) && entry.isEngine() == source.isEngine()) {
          only = entry;
          count++;
        }
      }
      if (only != null && count == 1) {
        return only.equals(page.owner) ? Target.PLAIN : new Target.Internal(only, null);
      }
    }
    Target file = files.namedInCode(source, text);
    return file == null ? Target.PLAIN : file;
  }
}
