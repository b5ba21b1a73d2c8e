package com.spawnite.wiki.internal.graph.place;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches pages to entries and kinds by their paths alone. A page that matches none is a guide. */
public final class PageMatcher {
  private final Wiki wiki;
  private final EntryIndex entries;
  private final Problems problems;
  private final List<EntryNode> pageOnly = new ArrayList<>();
  private final Map<EntryNode, PageNode> entryPages = new LinkedHashMap<>();
  private final Map<KindNode, PageNode> introductions = new LinkedHashMap<>();

  /** The pages that are no plain guides, and the entries that are known only from their pages. */
  public record Matches(
      List<EntryNode> pageOnlyEntries,
      Map<EntryNode, PageNode> entryPages,
      Map<KindNode, PageNode> introductions,
      @Nullable PageNode overview) {}

  /** A page in a kind's folder, and the entry's name that its path gives. */
  private record Claim(PageNode page, KindNode kind, String name, boolean nested) {}

  private PageMatcher(Wiki wiki, Problems problems) {
    this.wiki = wiki;
    this.entries = new EntryIndex(wiki);
    this.problems = problems;
  }

  public static Matches match(Wiki wiki, Problems problems) {
    return new PageMatcher(wiki, problems).match();
  }

  private Matches match() {
    List<Claim> inexact = new ArrayList<>();
    List<PageNode> others = new ArrayList<>();
    for (PageNode page : wiki.pages()) {
      if (page.role() == PageNode.Role.MANUAL) {
        continue;
      }
      Claim claim = claimOf(page);
      EntryNode entry = claim == null ? null : entries.exact(claim.kind(), claim.name());
      if (entry != null) {
        give(page, entry);
      } else if (claim != null) {
        inexact.add(claim);
      } else {
        others.add(page);
      }
    }
    inexact.forEach(this::matchLoosely);
    // A folder's index comes before its README.
    others.sort(Comparator.comparing(page -> page.path().stem().equalsIgnoreCase("readme")));
    Nearest kinds = new Nearest(wiki.allKinds().stream().map(KindNode::name).toList());
    for (PageNode page : others) {
      if (wiki.primary().settings().pages().makeEntries() && !matchIntroduction(page)) {
        warnIfFolderIsMisspelt(page, kinds);
      }
    }
    PageNode overview =
        others.stream().filter(page -> keyOf(page).isEmpty()).findFirst().orElse(null);
    return new Matches(pageOnly, entryPages, introductions, overview);
  }

  private static String keyOf(PageNode page) {
    return PagePaths.key(page.address().within(Content.WIKI).value());
  }

  private @Nullable Claim claimOf(PageNode page) {
    String key = keyOf(page);
    int slash = key.indexOf('/');
    KindNode kind = slash < 0 ? null : entries.kind(key.substring(0, slash));
    if (kind == null || kind.isApi()) {
      return null;
    }
    String name = key.substring(slash + 1);
    return new Claim(page, kind, name, page.isIndex() || name.contains("/"));
  }

  private void matchLoosely(Claim claim) {
    EntryNode entry = entries.find(claim.kind(), claim.name());
    if (claim.nested() || !wiki.primary().settings().pages().makeEntries()) {
      // Folders inside a kind's only sort its pages, so these make no entries of their own.
      String last = new SourcePath(claim.name()).fileName();
      entry = entry != null ? entry : entries.find(claim.kind(), last);
      if (entry != null && !hasOwnPage(entry)) {
        give(claim.page(), entry);
      }
      return;
    }
    boolean isAnotherPagesOwn =
        entry != null
            && entry.isPageOnly()
            && hasOwnPage(entry)
            && entries.exact(claim.kind(), claim.name()) == null;
    give(claim.page(), entry == null || isAnotherPagesOwn ? addPageOnly(claim) : entry);
  }

  private EntryNode addPageOnly(Claim claim) {
    PageNode page = claim.page();
    String kind = claim.kind().name();
    String name = Percent.decode(claim.name());

    if (claim.kind().isRegisteredByGame()) {
      String nearest = entries.nearest(claim.kind(), name);
      problems.add(
          Code.ORPHAN_PAGE,
          page.place(),
          "the registry has no " + kind + " \"" + name + "\"",
          nearest == null
              ? "register it, or move or delete the page"
              : "did you mean \"%s\"? Rename the page, or delete it if its %s is gone"
                  .formatted(nearest, kind));
    }
    Entry entry =
        Entry.builder(kind, name)
            .title(page.page().title())
            .description(page.page().frontMatter().description())
            .build();
    Origin origin = new Origin(page.source(), page.place(), false, Origin.Evidence.PAGE);
    EntryNode node = new EntryNode(new Catalog.Listed(entry, origin), claim.kind());
    entries.add(node);
    pageOnly.add(node);
    return node;
  }

  private void give(PageNode page, EntryNode entry) {
    PageNode earlier = entryPages.putIfAbsent(entry, page);
    if (earlier != null) {
      reportDuplicate(page, earlier, "the page of " + entry.id());
    }
  }

  /** A game's page about an engine's entry stays a guide, so it is not that entry's own page. */
  private boolean hasOwnPage(EntryNode entry) {
    return entryPages.containsKey(entry) && (!entry.isEngine() || wiki.isEngineSite());
  }

  /** Tells whether the page became a kind's introduction. */
  private boolean matchIntroduction(PageNode page) {
    String key = keyOf(page);
    KindNode kind = key.isEmpty() ? null : entries.kind(key);
    if (kind == null
        || kind.isApi()
        || (kind.entries().isEmpty()
            && pageOnly.stream().map(EntryNode::kind).noneMatch(kind::equals))) {
      return false;
    }
    PageNode earlier = introductions.putIfAbsent(kind, page);
    if (earlier != null) {
      reportDuplicate(page, earlier, "the introduction to " + kind.title());
    }
    return earlier == null;
  }

  /** Warns when a folder's name is nearly a kind's, and the page names an entry of that kind. */
  private void warnIfFolderIsMisspelt(PageNode page, Nearest kinds) {
    List<String> names = page.address().within(Content.WIKI).names();
    String meant = names.size() == 2 ? kinds.to(names.get(0)) : null;
    KindNode kind = meant == null ? null : wiki.kind(meant);
    EntryNode entry = kind == null ? null : entries.find(kind, page.path().stem());
    if (entry != null && !hasOwnPage(entry) && !entry.isEngine()) {
      problems.add(
          Code.ORPHAN_PAGE,
          page.place(),
          "there is no kind \"" + names.get(0) + "\", so this is shown as a guide",
          "did you mean the page of " + entry.id() + "? Rename the folder to " + meant);
    }
  }

  private void reportDuplicate(PageNode page, PageNode earlier, String what) {
    problems.add(
        Code.DUPLICATE_PAGE,
        page.place(),
        earlier.written() + " is already " + what + ", so this one is shown as a guide",
        "merge the two, or rename this one");
  }
}
