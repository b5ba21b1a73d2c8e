package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each page its role, by its path alone. What fits nothing else is a guide. */
final class PageMatcher {
  private final Wiki wiki;
  private final EntryIndex entries;
  private final Problems problems;

  PageMatcher(Wiki wiki, EntryIndex entries, Problems problems) {
    this.wiki = wiki;
    this.entries = entries;
    this.problems = problems;
  }

  /** A page in a kind's folder, and the name that it gives. */
  private record Claim(PageNode page, KindNode kind, String name, boolean nested) {}

  void match(Content content) {
    List<Claim> claims = new ArrayList<>();
    List<PageNode> others = new ArrayList<>();
    for (Content.PageFile file : content.pages()) {
      PageNode page = new PageNode(file.source(), file.path(), file.page());
      wiki.pages.add(page);
      if (file.path().isUnder(Content.MANUAL)) {
        page.role = PageNode.Role.MANUAL;
        continue;
      }
      Claim claim = claimOf(page);
      if (claim == null) {
        others.add(page);
      } else {
        claims.add(claim);
      }
    }
    List<Claim> inexact = new ArrayList<>();
    for (Claim claim : claims) {
      EntryNode entry = entries.exact(claim.kind(), claim.name());
      if (entry == null) {
        inexact.add(claim);
      } else {
        give(claim.page(), entry);
      }
    }
    inexact.forEach(this::matchLoosely);
    // A folder's index comes before its README.
    others.sort(Comparator.comparing(page -> page.path().stem().equalsIgnoreCase("readme")));
    others.forEach(this::matchOverviewOrIntroduction);
    Nearest kinds = new Nearest(wiki.kindsByName.keySet());
    others.forEach(page -> warnIfFolderIsMisspelt(page, kinds));
    addBodies(content.bodies());
  }

  private @Nullable Claim claimOf(PageNode page) {
    String key = PagePaths.key(page.path().within(Content.WIKI).value());
    int slash = key.indexOf('/');
    KindNode kind = slash < 0 ? null : entries.kind(key.substring(0, slash));
    if (kind == null) {
      return null;
    }
    String name = key.substring(slash + 1);
    return new Claim(page, kind, name, page.isIndex() || name.contains("/"));
  }

  private void matchLoosely(Claim claim) {
    EntryNode entry = entries.find(claim.kind(), claim.name());
    if (claim.nested()) {
      // Folders inside a kind's only sort its pages, so these make no entries of their own.
      entry =
          entry != null
              ? entry
              : entries.find(claim.kind(), new SourcePath(claim.name()).fileName());
      if (entry != null && entry.page == null) {
        give(claim.page(), entry);
      }
      return;
    }
    boolean isAnotherPagesOwn =
        entry != null
            && entry.isPageOnly()
            && entry.page != null
            && entries.exact(claim.kind(), claim.name()) == null;
    give(claim.page(), entry == null || isAnotherPagesOwn ? addPageOnly(claim) : entry);
  }

  private EntryNode addPageOnly(Claim claim) {
    PageNode page = claim.page();
    String kind = claim.kind().name();
    String name = Percent.decode(claim.name());
    Place place = page.source().files().place(page.path());
    if (claim.kind().kind().registeredByGame()) {
      String nearest = entries.nearest(claim.kind(), name);
      problems.add(
          Code.ORPHAN_PAGE,
          place,
          "the registry has no " + kind + " \"" + name + "\"",
          nearest == null
              ? "register it, or move or delete the page"
              : "did you mean \""
                  + nearest
                  + "\"? Rename the page, or delete it if its "
                  + kind
                  + " is gone");
    }
    Entry entry =
        Entry.builder(kind, name)
            .title(page.page().title())
            .description(page.page().frontMatter().description())
            .build();
    return entries.add(
        new Catalog.Listed(entry, page.source(), false, true, place, null, Map.of()));
  }

  private void give(PageNode page, EntryNode entry) {
    boolean asGuide = entry.isEngine() && !wiki.isEngineSite();
    PageNode earlier = asGuide ? entry.gameGuide : entry.page;
    if (earlier != null) {
      reportDuplicate(page, earlier, "the page of " + entry.id());
    } else if (asGuide) {
      entry.gameGuide = page;
      page.documents.add(entry);
    } else {
      entry.page = page;
      show(page, PageNode.Role.ENTRY, entry);
    }
  }

  private void matchOverviewOrIntroduction(PageNode page) {
    String key = PagePaths.key(page.path().within(Content.WIKI).value());
    KindNode kind = key.isEmpty() ? null : entries.kind(key);
    if (key.isEmpty() && wiki.overview == null) {
      wiki.overview = page;
      page.role = PageNode.Role.OVERVIEW;
    } else if (kind != null && !kind.entries.isEmpty()) {
      if (kind.introduction == null) {
        kind.introduction = page;
        show(page, PageNode.Role.INTRODUCTION, kind);
      } else {
        reportDuplicate(page, kind.introduction, "the introduction to " + kind.title());
      }
    }
  }

  /** A folder that is nearly a kind's may be a guide's; not so if its page names an entry too. */
  private void warnIfFolderIsMisspelt(PageNode page, Nearest kinds) {
    List<String> names = page.path().within(Content.WIKI).names();
    String meant = names.size() == 2 ? kinds.to(names.get(0)) : null;
    KindNode kind = meant == null ? null : wiki.kind(meant);
    EntryNode entry = kind == null ? null : entries.find(kind, page.path().stem());
    if (entry != null && entry.page == null && !entry.isEngine() && page.owner == null) {
      problems.add(
          Code.ORPHAN_PAGE,
          page.source().files().place(page.path()),
          "there is no kind \"" + names.get(0) + "\", so this is shown as a guide",
          "did you mean the page of " + entry.id() + "? Rename the folder to " + meant);
    }
  }

  private void addBodies(Map<EntryId, Page> bodies) {
    for (EntryNode entry : wiki.entries()) {
      Catalog.Body body = entry.listed().body();
      Page parsed = body == null ? null : bodies.get(entry.id());
      if (body != null && parsed != null && entry.page == null) {
        PageNode page = new PageNode(entry.listed().origin(), body.file(), parsed);
        entry.page = page;
        show(page, PageNode.Role.BODY, entry);
        wiki.pages.add(page);
      }
    }
  }

  private static void show(PageNode page, PageNode.Role role, Node owner) {
    page.role = role;
    page.owner = owner;
    page.url = owner.url();
  }

  private void reportDuplicate(PageNode page, PageNode earlier, String what) {
    problems.add(
        Code.DUPLICATE_PAGE,
        page.source().files().place(page.path()),
        earlier.path() + " is already " + what + ", so this one is shown as a guide",
        "merge the two, or rename this one");
  }
}
