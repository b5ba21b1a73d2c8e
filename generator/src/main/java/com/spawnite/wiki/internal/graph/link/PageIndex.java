package com.spawnite.wiki.internal.graph.link;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.place.SitePaths;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds pages, folders and assets by path, route, name and alias. */
public final class PageIndex {
  private final Wiki wiki;
  private final Map<Source, Map<String, PageNode>> pagesByPath = new HashMap<>();
  private final Map<Source, Map<String, OutputPath>> assetsByPath = new HashMap<>();
  private final Map<String, PageNode> pagesByKey = new HashMap<>();
  private final Map<String, Target> listings = new HashMap<>();
  private final Lazy<Map<String, List<Found>>> byFoldedPath =
      new Lazy<>(() -> group(found -> List.of(PagePaths.folded(found.key()))));
  private final Lazy<Map<String, List<Found>>> bySlug = new Lazy<>(() -> group(Found::routes));
  private final Lazy<Map<String, List<Found>>> byEnding = new Lazy<>(() -> group(Found::endings));
  private final Lazy<Map<String, List<Found>>> byAlias = new Lazy<>(() -> group(Found::aliases));
  private final Lazy<Nearest> nearestPath =
      new Lazy<>(() -> new Nearest(all().stream().map(found -> found.path().value()).toList()));
  private final Lazy<Nearest> nearestName = new Lazy<>(this::indexNames);

  /** A page that was found, or an asset if {@code page} is null. */
  record Found(SourcePath path, String key, @Nullable PageNode page, Target target) {
    Found(Source source, SourcePath path, @Nullable PageNode page, Target target) {
      this(path, PagePaths.key(PagePaths.address(source, path).value()), page, target);
    }

    /** Returns where other tools would serve it. A slug may start at the top, or in its folder. */
    List<String> routes() {
      List<String> routes = new ArrayList<>(List.of(key));
      if (page != null) {
        routes.addAll(List.of(PagePaths.withoutNumbers(key), key.replace(".", "")));
        SourcePath folder = page.address().parent();
        String slug = page.page().frontMatter().slug();
        if (slug != null) {
          Stream.of(PagePaths.top(page.source()), folder)
              .limit(slug.startsWith("/") ? 1 : 2)
              .map(start -> start.resolve(slug))
              .filter(Objects::nonNull)
              .forEach(route -> routes.add(route.value()));
        }
        Stream.ofNullable(page.page().frontMatter().forTools().get("id"))
            .forEach(id -> routes.add(PagePaths.withoutNumbers(folder.value()) + "/" + id));
        if (page.address().stem().equalsIgnoreCase(folder.fileName())) {
          routes.add(folder.value());
        }
      }
      return routes.stream().map(PageIndex::slugs).distinct().toList();
    }

    /** Returns {@code a/b/c}, {@code b/c} and {@code c}, in loose form. */
    List<String> endings() {
      String loose = Words.loose(key);
      List<String> endings = new ArrayList<>(List.of(loose));
      for (int slash = loose.indexOf('/'); slash >= 0; slash = loose.indexOf('/', slash + 1)) {
        endings.add(loose.substring(slash + 1));
      }
      return endings;
    }

    List<String> aliases() {
      if (page == null) {
        return List.of();
      }
      Page text = page.page();
      return Stream.concat(text.frontMatter().aliases().stream(), Stream.ofNullable(text.title()))
          .map(alias -> Words.loose(PagePaths.key(alias.replaceAll("^/|/$", ""))))
          .distinct()
          .toList();
    }
  }

  private final List<Assets.Asset> assets;
  private final Lazy<Map<String, Target>> byUrl = new Lazy<>(this::indexUrls);

  public PageIndex(Wiki wiki) {
    this.wiki = wiki;
    this.assets = wiki.assets().offered();
    for (PageNode page : wiki.pages()) {
      if (page.role() != PageNode.Role.BODY) {
        pagesByPath
            .computeIfAbsent(page.source(), source -> new HashMap<>())
            .put(Words.composed(PagePaths.address(page.source(), page.path()).value()), page);
        if (page.role() != PageNode.Role.GUIDE && page.role() != PageNode.Role.MANUAL) {
          pagesByKey.put(PagePaths.key(page.address().value()), page);
        }
      }
    }
    for (PageNode page : SitePaths.byPrecedence(wiki)) {
      pagesByKey.putIfAbsent(PagePaths.key(page.address().value()), page);
    }
    for (PageNode page : wiki.pages()) {
      // Home.md has the front page's address, and links still name its file.
      if (page.isIndex()) {
        pagesByKey.putIfAbsent(
            PagePaths.key(PagePaths.address(page.source(), page.path()).value()), page);
      }
    }
    for (Folder folder : wiki.folders()) {
      if (folder.address() != null) {
        listings.put(
            Words.composed(folder.address().value()),
            new Target.Listing(folder.url(), folder.title()));
      }
    }
    listings.put(Content.WIKI.value(), new Target.Listing(OutputPath.HOME, wiki.title()));
    for (Wiki.Tag tag : wiki.tags()) {
      listings.putIfAbsent(
          "wiki/tags/" + Words.composed(tag.name()), new Target.Listing(tag.url(), tag.name()));
    }
    for (Assets.Asset asset : assets) {
      assetsByPath
          .computeIfAbsent(asset.source(), source -> new HashMap<>())
          .put(Words.composed(asset.path().value()), asset.url());
    }
  }

  /** Finds the page at an address, with or without its extension. The given source's page wins. */
  @Nullable PageNode page(Source from, String path) {
    Map<String, PageNode> own = pagesByPath.getOrDefault(from, Map.of());
    PageNode exact = own.get(Words.composed(path));
    if (exact != null) {
      return exact;
    }
    String key = PagePaths.key(path);
    PageNode found = pagesByKey.get(key);
    if (found == null || found.source().equals(from)) {
      return found;
    }
    List<String> endings = List.of(".md", ".mdx", "/index.md", "/index.mdx");
    return requireNonNullElse(Firsts.of(endings, ending -> own.get(key + ending)), found);
  }

  /** Finds a file. In French, {@code map.fr.png} stands for {@code map.png}. */
  @Nullable OutputPath asset(Source from, SourcePath path) {
    Map<String, OutputPath> own = assetsByPath.getOrDefault(from, Map.of());
    String whole = Words.composed(path.value());
    if (own.isEmpty() || path.extension().isEmpty()) {
      return own.get(whole);
    }
    String tag = wiki.language().tag();
    int ending = whole.lastIndexOf('.') + 1;
    return Firsts.of(
        List.of(tag + ".", LanguageTags.base(tag) + ".", ""),
        mark -> own.get(whole.substring(0, ending) + mark + whole.substring(ending)));
  }

  /** Finds the home, a folder's list or a tag's. */
  @Nullable Target listing(String path) {
    return listings.get(PagePaths.key(path));
  }

  /** Finds what has this path when case is ignored. */
  @Nullable Found ignoringCase(String path) {
    List<Found> found = byFoldedPath.get().get(PagePaths.folded(PagePaths.key(path)));
    return found == null ? null : found.get(0);
  }

  /** Finds what other tools would serve at this address, by its slug or a slug of its name. */
  @Nullable Target bySlug(String path) {
    List<Found> found = bySlug.get().get(slugs(PagePaths.key(path)));
    return found == null ? null : found.get(0).target();
  }

  /** Finds all whose path ends with these names, as Obsidian does. */
  List<Found> endingWith(String path) {
    return byEnding.get().getOrDefault(Words.loose(PagePaths.key(path)), List.of());
  }

  /** Finds the pages that have this alias or title. */
  List<Found> aliased(String alias) {
    return byAlias.get().getOrDefault(Words.loose(PagePaths.key(alias)), List.of());
  }

  @Nullable String nearestPath(String path) {
    return nearestPath.get().to(path);
  }

  @Nullable String nearestName(String name) {
    return nearestName.get().to(PagePaths.withoutExtension(name));
  }

  private Nearest indexNames() {
    Stream<String> files = all().stream().map(found -> new SourcePath(found.key()).fileName());
    return new Nearest(Stream.concat(files, wiki.entries().stream().map(EntryNode::name)).toList());
  }

  private List<Found> all() {
    List<Found> all = new ArrayList<>();
    for (PageNode page : wiki.pages()) {
      if (page.role() != PageNode.Role.BODY && page.role() != PageNode.Role.NEWS) {
        all.add(
            new Found(page.source(), page.path(), page, new Target.Internal(page.shownAt(), null)));
      }
    }
    for (Assets.Asset asset : assets) {
      all.add(new Found(asset.source(), asset.path(), null, new Target.Asset(asset.url(), null)));
    }
    return all;
  }

  private Map<String, List<Found>> group(Function<Found, List<String>> keys) {
    Map<String, List<Found>> groups = new HashMap<>();
    for (Found found : all()) {
      for (String key : keys.apply(found)) {
        groups.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(found);
      }
    }
    return groups;
  }

  private static String slugs(String path) {
    return PagePaths.folded(path).replace(' ', '-');
  }

  /** Finds what the built site has at an address from its root. */
  @Nullable Target atUrl(String url) {
    return byUrl.get().getOrDefault(url, byUrl.get().get(url + "/index.html"));
  }

  private Map<String, Target> indexUrls() {
    Map<String, Target> targets = new HashMap<>();
    Stream.of(wiki.kinds(), wiki.entries(), wiki.pages())
        .flatMap(Collection::stream)
        .forEach(node -> targets.putIfAbsent(node.url().value(), new Target.Internal(node, null)));
    for (Assets.Asset asset : assets) {
      OutputPath url = asset.url();
      targets.put(wiki.languages().fromRoot(url).value(), new Target.Asset(url, null));
    }
    for (String file :
        wiki.edition().hasTwins() ? List.of("wiki.json", "llms.txt") : List.of("wiki.json")) {
      targets.put(file, new Target.Asset(new OutputPath(file), null));
    }
    return targets;
  }
}
