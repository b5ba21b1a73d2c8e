package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.Worlds;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.kind.draft.Redaction;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.PackedTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells what an edition shows of a whole wiki, and of its earlier versions. The players' edition is
 * linked from what is left.
 */
final class EditionFilter implements Version.Filter {
  private static final String DEVELOPERS = "developers";

  private final Wiki whole;
  private final Content content;
  private final boolean isForPlayers;
  private final Version.@Nullable Filter today;
  private final Set<PageNode> hiddenPages = new HashSet<>();
  private final Set<String> hiddenPaths = new HashSet<>();
  private final Set<EntryId> dropped = new HashSet<>();
  private final Map<EntryId, Map<String, @Nullable Object>> printable = new HashMap<>();

  /**
   * Reads a wiki's rules.
   *
   * @param today for an old version, the rules of the current one, which hold as well
   */
  EditionFilter(Wiki whole, Content content, boolean isForPlayers, Version.@Nullable Filter today) {
    this.today = today;
    this.whole = whole;
    this.content = content;
    this.isForPlayers = isForPlayers;
    whole
        .catalog()
        .withheld()
        .forEach(
            (kind, withheld) ->
                withheld
                    .records()
                    .forEach(record -> dropped.add(new EntryId(kind, record.name()))));
    whole.pages().stream()
        .filter(page -> (isForPlayers && isHidden(page)) || isHiddenToday(page))
        .forEach(hiddenPages::add);
    hiddenPages.forEach(page -> hiddenPaths.add(page.source().files().label(page.path())));
  }

  /** Returns the entries that players see, with those that only a page defines. */
  List<EntryId> entries() {
    return whole.entries().stream().filter(this::shows).map(EntryNode::id).toList();
  }

  Catalog catalog() {
    Catalog all = whole.catalog();
    return all.with(
        all.kinds().stream()
            .filter(kind -> !isForPlayers || styleOf(kind.name()).forPlayers())
            .toList(),
        all.entries().stream()
            .map(listed -> requireNonNull(whole.entry(listed.entry().id())))
            .filter(this::shows)
            .map(this::published)
            .toList(),
        isForPlayers ? Worlds.EMPTY : all.world());
  }

  /** Returns an entry's properties, declared or not, without those that name a hidden entry. */
  Map<String, @Nullable Object> printable(EntryNode entry) {
    return printable.getOrDefault(entry.id(), entry.properties());
  }

  /** Returns the pages and files that players may get. It must be called after {@link #catalog}. */
  Content content(HiddenContent.Reparser reparser) {
    Set<String> labels = new HashSet<>(hiddenPaths);
    List<Content.OtherFile> files =
        content.files().stream()
            .filter(file -> showsToday(file.source(), file.path(), "players"))
            .toList();
    content.files().stream()
        .filter(file -> !showsToday(file.source(), file.path(), "players"))
        .forEach(file -> labels.add(file.source().files().label(file.path())));
    for (EntryNode entry : whole.entries()) {
      if (!entry.isApi() && (!shows(entry) || !printable(entry).equals(entry.properties()))) {
        labels.add(entry.origin().place().file());
      }
    }
    whole
        .catalog()
        .withheld()
        .forEach(
            (kind, withheld) -> {
              if (today != null || !styleOf(kind).forPlayers() || !styleOf(kind).publishesAll()) {
                labels.addAll(withheld.files());
              }
            });
    Content rest = content.withholding(labels).withoutHiddenCopies(new Problems());
    List<Content.PageFile> pages =
        content.pages().stream()
            .filter(page -> !hiddenPaths.contains(page.source().files().label(page.path())))
            .map(
                page ->
                    reparser.without(
                        page,
                        file ->
                            (isForPlayers && isForDevelopers(file))
                                || rest.withholds(page.source(), file.path())
                                || ((file.isWhole() || file.path().isMarkdown())
                                    && !showsToday(page.source(), file.path(), "players"))))
            .toList();
    return new Content(
        pages,
        rest.files().stream().filter(new HashSet<>(files)::contains).toList(),
        content.bodies(),
        true,
        content.navs(),
        rest.withheld());
  }

  /** Asks today's rules about a file of an old version, as if it lay in today's folder of pages. */
  private boolean showsToday(Source source, SourcePath file, @Nullable String audience) {
    SourcePath folder = source.pagesFolder();
    return today == null
        || !source.equals(whole.primary())
        || today.showsGuide(
            (file.isUnder(folder) ? today.pagesFolder().child(file.within(folder).value()) : file)
                .value(),
            audience);
  }

  private boolean isHiddenToday(PageNode page) {
    return today != null
        && page.role() != PageNode.Role.BODY
        && (!showsToday(page.source(), page.path(), page.page().frontMatter().audience())
            || (page.source().files() instanceof PackedTree bundle
                && !bundle.includedIn(page.written()).stream()
                    .allMatch(file -> showsToday(page.source(), file, "players")))
            || (page.owner() instanceof EntryNode entry
                && !(shows(entry) && today.showsPageOf(entry.id()))));
  }

  @Override
  public SourcePath pagesFolder() {
    return whole.primary().pagesFolder();
  }

  @Override
  public Map<String, @Nullable Object> shownBeside(
      String kind, Map<String, @Nullable Object> values) {
    Map<String, @Nullable Object> kept = new LinkedHashMap<>(values);
    withheldBy(kind).paths().forEach(path -> kept.remove(path.replaceFirst(".*\\.", "")));
    return kept;
  }

  static boolean isForDevelopers(Page.Included file) {
    return DEVELOPERS.equals(file.frontMatter().audience());
  }

  @Override
  public boolean isForPlayers() {
    return isForPlayers;
  }

  @Override
  public boolean showsEntry(EntryId id, boolean isEngines) {
    EntryNode entry = whole.entry(id);
    if (entry != null) {
      return shows(entry);
    }
    // Nothing says any longer whom a kind that is gone was for.
    return !dropped.contains(id)
        && (!isForPlayers
            || (!isEngines && whole.kind(id.kind()) != null && styleOf(id.kind()).forPlayers()));
  }

  @Override
  public Entry shown(Entry entry) {
    String kind = entry.id().kind();
    Entry.Builder shown =
        entry.toBuilder().properties(shown(kind, Values.object(entry.properties())));
    // An omitted value may have been the entry's description or title, under any key.
    List<String> omitted = withheldBy(kind).paths();
    EntryNode today = whole.entry(entry.id());
    Entry now = today == null ? null : today.listed().entry();
    if (!omitted.isEmpty() && (now == null || now.description() == null)) {
      shown.description(null);
    }
    if (!omitted.isEmpty() && (now == null || now.title() == null)) {
      shown.title(null);
    }
    return (isForPlayers ? shown.image(null).page(null).phase(null) : shown).build();
  }

  private Withheld withheldBy(String kind) {
    return whole.catalog().withheld().getOrDefault(kind, Withheld.NOTHING);
  }

  private Map<String, @Nullable Object> shown(
      String kind, Map<String, @Nullable Object> properties) {
    Map<String, @Nullable Object> kept = withheldBy(kind).omitFrom(properties);
    return isForPlayers ? Values.object(Values.rounded(declared(kept, "", styleOf(kind)))) : kept;
  }

  @Override
  public boolean showsGuide(String path, @Nullable String audience) {
    Source source = whole.primary();
    SourcePath file = new SourcePath(path);
    boolean isForDevelopers =
        audience == null
            ? isInHiddenFolder(PagePaths.address(source, file))
            : audience.equals(DEVELOPERS);
    return !content.withholds(source, file)
        && !source.excludes(file)
        && !hiddenPaths.contains(source.files().label(file))
        && !(isForPlayers && isForDevelopers);
  }

  @Override
  public boolean showsPageOf(EntryId id) {
    EntryNode entry = whole.entry(id);
    // An omitted value may have been the entry's prose.
    return entry == null
        || (entry.ownOrManualPage() == null
            ? withheldBy(id.kind()).paths().isEmpty()
            : !hiddenPages.contains(entry.ownOrManualPage()));
  }

  private KindStyle styleOf(String kind) {
    return whole.edition().styleOf(kind);
  }

  /** An engine's entry that the game does not use is nothing that a player meets. */
  private boolean shows(EntryNode entry) {
    return (today == null
            || today.showsEntry(entry.id(), entry.isEngine() && !whole.isEngineSite()))
        && (!isForPlayers || playersMeet(entry));
  }

  private boolean playersMeet(EntryNode entry) {
    PageNode page = entry.page();
    return entry.kind().style().forPlayers()
        && entry.tier() != Tier.UNUSED
        && !(entry.isPageOnly()
            && page != null
            && DEVELOPERS.equals(page.page().frontMatter().audience()))
        && (!entry.isStub()
            || Stream.concat(entry.allBacklinks().stream().map(Edge::node), entry.parts().stream())
                .anyMatch(this::shows));
  }

  private boolean isHidden(PageNode page) {
    String audience = page.page().frontMatter().audience();
    if (page.role() == PageNode.Role.BODY) {
      return false;
    }
    if (page.owner() instanceof EntryNode entry && !shows(entry)) {
      return true;
    }
    boolean isOfHiddenKind = page.owner() instanceof KindNode kind && !kind.style().forPlayers();
    return audience == null
        ? isOfHiddenKind || isInHiddenFolder(page.address())
        : audience.equals(DEVELOPERS);
  }

  private boolean isInHiddenFolder(SourcePath path) {
    List<String> names = path.names();
    if (!path.isUnder(Content.WIKI) || names.size() < 3) {
      return path.isUnder(Content.MANUAL);
    }
    return Stream.of(names.get(1), Words.singular(names.get(1)))
        .map(whole::kind)
        .anyMatch(
            kind ->
                kind != null
                    && !kind.entries().isEmpty()
                    && !kind.isApi()
                    && !kind.style().forPlayers());
  }

  private Catalog.Listed published(EntryNode node) {
    Catalog.Listed listed = node.listed();
    Redaction redaction = redactionOf(node);
    Map<String, @Nullable Object> all =
        redaction == null ? node.properties() : redaction.apply(node.properties());
    if (today != null) {
      all =
          Values.object(
              today.shown(listed.entry().toBuilder().properties(all).build()).properties());
    }
    printable.put(node.id(), all);
    Map<String, @Nullable Object> properties = shown(node.kind().name(), all);
    List<Link> links = new ArrayList<>();
    for (Link link : listed.entry().links()) {
      if (showsEntry(link.target(), false)) {
        Map<String, @Nullable Object> values =
            redaction == null ? link.values() : redaction.applyToLink(link.values());
        values = today == null ? values : today.shownBeside(node.kind().name(), values);
        links.add(
            new Link(
                link.target(),
                link.relation(),
                isForPlayers ? Values.object(Values.rounded(values)) : values));
      }
    }
    EntryNode parent = node.parent();
    Origin from = listed.origin();
    Entry words = today == null ? listed.entry() : today.shown(listed.entry());
    Entry.Builder published =
        listed.entry().toBuilder()
            .title(words.title())
            .description(words.description())
            .parent(parent != null && shows(parent) ? parent.id() : null)
            .properties(properties.isEmpty() ? null : properties)
            .links(links);
    boolean hasBody =
        (!isForPlayers || listed.doc() == null)
            && (today == null || node.isApi() || today.showsPageOf(node.id()));
    return new Catalog.Listed(
        (isForPlayers ? published.source(null).page(null).phase(null).usedBy(List.of()) : published)
            .build(),
        isForPlayers ? new Origin(from.source(), from.place(), false, from.evidence()) : from,
        hasBody ? listed.body() : null,
        redaction == null ? listed.valueLinks() : redaction.moved(listed.valueLinks()),
        Map.of(),
        Map.of());
  }

  /** Returns what takes the names of hidden neighbours out of an entry, or null if it has none. */
  private @Nullable Redaction redactionOf(EntryNode entry) {
    Set<EntryId> hidden =
        Stream.of(
                entry.links().stream().map(Edge::node),
                Stream.ofNullable(entry.parent()),
                entry.parts().stream())
            .flatMap(nodes -> nodes)
            .filter(node -> !shows(node))
            .map(EntryNode::id)
            .collect(Collectors.toSet());
    if (hidden.isEmpty()) {
      return null;
    }
    Set<String> names = new HashSet<>();
    for (EntryId id : hidden) {
      names.add(id.name());
      names.add(entry.listed().spellings().getOrDefault(id, id.name()));
      // A part is often named after its whole, which holds it under the rest of that name.
      names.add(id.name().replaceFirst("^" + Pattern.quote(entry.name()) + "\\W", ""));
    }
    Set<String> paths = new HashSet<>(entry.listed().valueLinks().keySet());
    paths.removeIf(path -> Collections.disjoint(hidden, entry.listed().valueLinks().get(path)));
    return new Redaction(names, paths, Set.of());
  }

  private static Map<String, @Nullable Object> declared(
      Map<String, @Nullable Object> values, String prefix, KindStyle style) {
    Map<String, @Nullable Object> kept = new LinkedHashMap<>();
    values.forEach(
        (key, value) -> {
          Object inside =
              style.publishes(prefix + key) ? value : inside(value, prefix + key + ".", style);
          if (inside != null) {
            kept.put(key, inside);
          }
        });
    return kept;
  }

  /** Returns the declared parts of a value. A list becomes an object, so that positions stay. */
  private static @Nullable Object inside(@Nullable Object value, String prefix, KindStyle style) {
    Map<String, @Nullable Object> kept = declared(Values.children(value), prefix, style);
    return kept.isEmpty() ? null : kept;
  }
}
