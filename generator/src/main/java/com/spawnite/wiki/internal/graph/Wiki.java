package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Language;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A whole wiki, checked and linked: all that the site, the queries and the diff are made from. Safe
 * to read from several threads.
 */
public final class Wiki {
  private final List<Source> sources;
  private final Catalog catalog;
  private final PageParser parser;
  private final Messages messages;
  private final Edition edition;
  private final @Nullable Host host;
  private final Map<String, KindNode> kindsByName = new LinkedHashMap<>();
  private final Map<Class<?>, Lazy<?>> shared = new ConcurrentHashMap<>();
  final Map<EntryId, EntryNode> entriesById = new LinkedHashMap<>();
  final List<PageNode> pages = new ArrayList<>();
  final Assets assets;
  List<KindNode> kinds = List.of();
  List<Folder> folders = List.of();
  List<Tag> tags = List.of();
  List<Redirect> redirects = List.of();
  List<SiteVersion> versions = List.of();
  Map<Source, Nav> navs = Map.of();
  Folder guides;
  Folder manual;
  Map<EntryId, Change> changes = Map.of();
  @Nullable PageNode overview;
  @Nullable PageNode news;
  @Nullable OutputPath logo;

  Wiki(
      List<Source> sources,
      Catalog catalog,
      PageParser parser,
      Edition edition,
      @Nullable Host host,
      Set<String> withheld) {
    this.host = host;
    this.parser = parser;
    this.assets = new Assets(edition.languages(), host, withheld);
    this.edition = edition;
    this.sources = sources;
    this.catalog = catalog;
    this.messages = catalog.labels().messages();
    this.guides = new Folder(null, messages.get("guides"), OutputPath.HOME, null, null);
    this.manual = new Folder(null, messages.get("manual.title"), OutputPath.HOME, null, null);
    catalog
        .kinds()
        .forEach(kind -> kindsByName.put(kind.name(), new KindNode(kind, edition, messages)));
  }

  /** Returns the object of a type that all readers of this wiki share, made on first use. */
  public <T> T shared(Class<T> type, Function<Wiki, T> maker) {
    return type.cast(
        shared.computeIfAbsent(type, key -> new Lazy<>(() -> maker.apply(this))).get());
  }

  public Edition edition() {
    return edition;
  }

  public SiteLanguages languages() {
    return edition.languages();
  }

  public Language language() {
    return messages.language();
  }

  public Messages messages() {
    return messages;
  }

  /** Returns the engines, then the game; or, on an engine's own site, that engine last. */
  public List<Source> sources() {
    return sources;
  }

  /** Returns the game, or the engine whose own site this is. */
  public Source primary() {
    return sources.get(sources.size() - 1);
  }

  public boolean isEngineSite() {
    return primary().isEngine();
  }

  /** Returns the settings of the whole site, which for an old version are the current one's. */
  public Settings settings() {
    return owner().settings();
  }

  /** Returns the source whose files the theme comes from. */
  public Source owner() {
    return host == null ? primary() : host.source();
  }

  /** Returns null unless this is an old version. */
  public @Nullable Host host() {
    return host;
  }

  /** Returns the site's versions, the current one first; none where it has only that. */
  public List<SiteVersion> versions() {
    return versions;
  }

  public List<Redirect> redirects() {
    return redirects;
  }

  public String title() {
    return host != null
        ? host.title()
        : Objects.requireNonNullElseGet(
            catalog.labels().title(), () -> Words.title(primary().name()));
  }

  public @Nullable String description() {
    return catalog.labels().description();
  }

  /** Returns where this language's part of the site is published, ending in a slash. */
  public @Nullable String siteUrl() {
    return settings().siteUrl() == null ? null : settings().siteUrl() + languages().folder();
  }

  public Catalog catalog() {
    return catalog;
  }

  /** Returns the world, whose traits and machines are {@linkplain Values plain values}. */
  public World world() {
    return catalog.world();
  }

  /** Returns the kinds that have a page, by tier and then by name: those with an entry. */
  public List<KindNode> kinds() {
    return kinds;
  }

  /** Returns every kind in the registries' order, also those that have no entry. */
  public Collection<KindNode> allKinds() {
    return kindsByName.values();
  }

  /** Returns a kind, also one that has no entry and so no page. */
  public @Nullable KindNode kind(String name) {
    return kindsByName.get(name);
  }

  /** Returns the packages of the API reference. */
  public List<EntryNode> apiPackages() {
    KindNode api = kind(Doc.KIND);
    return api == null ? List.of() : api.entries().stream().filter(EntryNode::isApi).toList();
  }

  /** Returns every entry, in the registries' order. */
  public Collection<EntryNode> entries() {
    return entriesById.values();
  }

  public @Nullable EntryNode entry(EntryId id) {
    return entriesById.get(id);
  }

  /** Returns every page of every role, source by source. */
  public List<PageNode> pages() {
    return pages;
  }

  public @Nullable PageNode overview() {
    return overview;
  }

  /**
   * Returns the top folder of the guides. It is in {@link #folders} only where there are guides.
   */
  public Folder guides() {
    return guides;
  }

  /**
   * Returns the top folder of the manual. It is in {@link #folders} only where there is a manual.
   */
  public Folder manual() {
    return manual;
  }

  /** Returns the navigation that the game or the engine being built has of its own. */
  public Nav nav() {
    return navs.getOrDefault(primary(), Nav.NONE);
  }

  /** Returns every folder that has a page or a list in the site. */
  public List<Folder> folders() {
    return folders;
  }

  /** Returns the tags of the pages' front matter, by name. */
  public List<Tag> tags() {
    return tags;
  }

  public Assets assets() {
    return assets;
  }

  public @Nullable OutputPath logo() {
    return logo;
  }

  /** Returns <i>What's new</i>, where the build has a baseline. */
  public @Nullable PageNode news() {
    return news;
  }

  /** Returns how an entry differs from the baseline. */
  public @Nullable Change change(EntryNode entry) {
    return changes.get(entry.id());
  }

  /** How an entry differs from the baseline. */
  public enum Change {
    ADDED,
    CHANGED
  }

  /** A tag, and the pages that have it by title. */
  public record Tag(String name, OutputPath url, List<PageNode> pages) {}

  /** Parses Markdown that no file holds as it is, such as what a template made. */
  public Page parse(String label, String text, PageInput.Quirk... quirks) {
    return parser.parse(new PageInput(label, text, Set.of(quirks), settings().limits(), messages));
  }
}
