package com.spawnite.wiki.internal.graph.place;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what the rows of one source's navigation name. */
public final class NavTargets {
  private static final Pattern ADDRESS = Pattern.compile("(?i)https?://|mailto:");

  private final Source source;
  private final Map<String, PageNode> pages = new HashMap<>();
  private final Map<String, PageNode> pagesByName = new HashMap<>();
  private final Map<SourcePath, Folder> folders = new HashMap<>();
  private final Map<SourcePath, OutputPath> assets = new HashMap<>();
  private final Lazy<Nearest> nearest =
      new Lazy<>(() -> new Nearest(new TreeSet<>(pages.keySet())));

  /** A page, a folder, a link, or nothing. A link to a place in a page has both. */
  record Found(@Nullable PageNode page, @Nullable Folder folder, @Nullable Target link) {
    static final Found NOTHING = new Found(null, null, null);
  }

  NavTargets(Wiki wiki, Source source, Collection<Folder> all) {
    this.source = source;
    for (PageNode page : wiki.pages()) {
      if (page.source().equals(source) && page.role() != PageNode.Role.BODY) {
        for (SourcePath path : List.of(page.address(), PagePaths.address(source, page.path()))) {
          pages.put(Words.composed(path.value()), page);
          pages.putIfAbsent(PagePaths.key(path.value()), page);
        }
        pagesByName.putIfAbsent(Words.loose(page.path().stem()), page);
      }
    }
    all.forEach(folder -> folders.put(folder.address(), folder));
    wiki.assets().offered().stream()
        .filter(asset -> asset.source().equals(source))
        .forEach(asset -> assets.put(PagePaths.address(source, asset.path()), asset.url()));
  }

  /** Finds a row's target from the folder whose list has it, and reports one that is not there. */
  Found find(Nav.Row row, SourcePath from, Problems problems) {
    String target = requireNonNull(row.target());
    if (ADDRESS.matcher(target).lookingAt()) {
      return new Found(null, null, new Target.External(target));
    }
    // docsify writes #/page?id=heading.
    String[] parts = target.replaceFirst("^/?#/", "/").split("#|\\?id=", 2);
    Arrays.setAll(parts, i -> Percent.decode(parts[i]));
    SourcePath path = (parts[0].startsWith("/") ? PagePaths.top(source) : from).resolve(parts[0]);
    if (path != null && folders.containsKey(path) && path.isUnder(from)) {
      return new Found(null, folders.get(path), null);
    }
    PageNode page = path == null ? null : pages.get(Words.composed(path.value()));
    page = page != null || path == null ? page : pages.get(PagePaths.key(path.value()));
    // A GitHub wiki names a page alone, wherever its file is.
    page = page != null ? page : pagesByName.get(Words.loose(parts[0]));
    if (page != null) {
      return new Found(
          page, null, parts.length == 1 ? null : new Target.Asset(page.url(), parts[1]));
    }
    if (assets.containsKey(path)) {
      return new Found(null, null, new Target.Asset(assets.get(path), null));
    }
    String meant = path == null ? null : nearest.get().to(path.value());
    problems.add(
        Code.BROKEN_LINK,
        row.place(),
        "the navigation names " + target + ", which is not among the pages",
        meant == null
            ? "correct the path, or remove the row"
            : "did you mean " + requireNonNull(pages.get(meant)).path() + "?");
    return Found.NOTHING;
  }

  /** Returns the wiki's own navigation without the rows and the folders that it does not have. */
  public static Nav published(Wiki wiki) {
    NavTargets targets = new NavTargets(wiki, wiki.primary(), wiki.folders());
    Set<SourcePath> folders = new HashSet<>();
    for (PageNode page : wiki.pages()) {
      SourcePath folder = page.address().parent();
      while (folders.add(folder)) {
        folder = folder.parent();
      }
    }
    Map<SourcePath, Nav.Section> sections = new HashMap<>();
    for (SourcePath folder : wiki.nav().sections().keySet()) {
      Nav.Section section = wiki.nav().section(folder);
      SourcePath address = requireNonNull(PagePaths.top(wiki.primary()).resolve(folder.value()));
      if (folders.contains(address)) {
        List<Nav.Row> rows = targets.published(section.rows(), address, folders);
        sections.put(folder, new Nav.Section(section.label(), section.position(), rows));
      }
    }
    return new Nav(wiki.nav().flavour(), sections, wiki.nav().tool());
  }

  private List<Nav.Row> published(List<Nav.Row> rows, SourcePath from, Set<SourcePath> folders) {
    List<Nav.Row> kept = new ArrayList<>();
    for (Nav.Row row : rows) {
      List<Nav.Row> inside = published(row.rows(), from, folders);
      String target = row.target();
      if (target == null
          || target.startsWith(Nav.REST)
          || folders.contains(from.resolve(target))
          || !find(row, from, new Problems()).equals(Found.NOTHING)) {
        kept.add(new Nav.Row(row.label(), target, inside, row.place()));
      } else {
        kept.addAll(inside);
      }
    }
    kept.removeIf(row -> row.target() == null && row.rows().isEmpty());
    return kept;
  }
}
