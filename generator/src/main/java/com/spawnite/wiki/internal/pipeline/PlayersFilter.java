package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.PagePaths;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.Worlds;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes out of a whole wiki all that is for developers, before the players' edition is linked. */
final class PlayersFilter implements Comparison.Filter {
  private static final String DEVELOPERS = "developers";

  private final Wiki whole;
  private final Edition edition;
  private final Set<PageNode> hiddenPages = new HashSet<>();

  PlayersFilter(Wiki whole) {
    this.whole = whole;
    this.edition = whole.edition();
    whole.pages().stream().filter(this::isHidden).forEach(hiddenPages::add);
  }

  /** Returns the entries that players see, with those that only a page defines. */
  List<EntryId> entries() {
    return whole.entries().stream().filter(this::shows).map(EntryNode::id).toList();
  }

  Catalog catalog() {
    Catalog all = whole.catalog();
    return all.with(
        all.kinds().stream().filter(kind -> edition.styleOf(kind.name()).forPlayers()).toList(),
        all.entries().stream()
            .map(listed -> requireNonNull(whole.entry(listed.entry().id())))
            .filter(this::shows)
            .map(this::published)
            .toList(),
        Worlds.EMPTY);
  }

  Content content(Content all) {
    Set<List<Object>> hidden = new HashSet<>();
    hiddenPages.forEach(page -> hidden.add(List.of(page.source(), page.path())));
    // A file beside the pages is copied even if no page shows it, unless it is a developer's.
    Set<OutputPath> shown = assetsOf(page -> !hiddenPages.contains(page));
    Set<OutputPath> secret = assetsOf(hiddenPages::contains);
    for (EntryNode entry : whole.entries()) {
      if (entry.image() instanceof Target.Asset picture) {
        (shows(entry) ? shown : secret).add(picture.url());
      }
    }
    for (Wiki.Asset asset : whole.assets()) {
      if (!shown.contains(asset.url())
          && !asset.url().equals(whole.logo())
          && (secret.contains(asset.url())
              || mayBeSecretElsewhere(asset.path())
              || isInHiddenFolder(PagePaths.address(asset.source(), asset.path())))) {
        hidden.add(List.of(asset.source(), asset.path()));
      }
    }
    return new Content(
        all.pages().stream()
            .filter(page -> !hidden.contains(List.of(page.source(), page.path())))
            .toList(),
        all.files().stream()
            .filter(file -> !hidden.contains(List.of(file.source(), file.path())))
            .toList(),
        all.bodies(),
        true,
        all.navs());
  }

  /** A file that no page shows in this language may be shown by a hidden page in another. */
  private boolean mayBeSecretElsewhere(SourcePath file) {
    if (whole.languages().isTranslation()) {
      return !file.isMarkdown();
    }
    Settings settings = whole.settings();
    boolean themeMayShowIt =
        !settings.theme().slots().isEmpty() || !settings.theme().css().isEmpty();
    return settings.languages().declared().size() > 1 && !themeMayShowIt && Media.isPicture(file);
  }

  @Override
  public boolean showsEntry(EntryId id, boolean isEngines) {
    EntryNode entry = whole.entry(id);
    return entry != null ? shows(entry) : !isEngines && edition.styleOf(id.kind()).forPlayers();
  }

  @Override
  public boolean showsProperty(EntryId id, String path) {
    EntryNode entry = whole.entry(id);
    return edition.styleOf(id.kind()).publishes(path)
        && (entry == null
            || keysThatNameHiddenEntries(entry).stream()
                .noneMatch(key -> (path + ".").startsWith(key + ".")));
  }

  @Override
  public boolean showsGuide(String path, @Nullable String audience) {
    return hiddenPages.stream().noneMatch(page -> page.path().value().equals(path))
        && (audience == null
            ? !isInHiddenFolder(PagePaths.address(whole.primary(), new SourcePath(path)))
            : !audience.equals(DEVELOPERS));
  }

  /** An engine's entry that the game does not use is nothing that a player meets. */
  private boolean shows(EntryNode entry) {
    PageNode page = entry.page();
    return entry.kind().style().forPlayers()
        && entry.tier() != Tier.UNUSED
        && !(entry.isPageOnly()
            && page != null
            && DEVELOPERS.equals(page.page().frontMatter().audience()));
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
        .anyMatch(kind -> kind != null && !kind.entries().isEmpty() && !kind.style().forPlayers());
  }

  private Set<OutputPath> assetsOf(Predicate<PageNode> wanted) {
    Set<OutputPath> urls = new HashSet<>();
    for (PageNode page : whole.pages().stream().filter(wanted).toList()) {
      for (Hole hole : page.page().holes()) {
        if (page.target(hole) instanceof Target.Asset asset) {
          urls.add(asset.url());
        }
      }
    }
    return urls;
  }

  private Catalog.Listed published(EntryNode node) {
    Catalog.Listed listed = node.listed();
    Entry entry = listed.entry();
    Map<String, @Nullable Object> properties = declared(node.properties(), "", node.kind().style());
    properties.keySet().removeAll(keysThatNameHiddenEntries(node));
    EntryNode parent = node.parent();
    Entry published =
        entry.toBuilder()
            .source(null)
            .page(null)
            .phase(null)
            .usedBy(List.of())
            .parent(parent != null && shows(parent) ? parent.id() : null)
            .properties(properties.isEmpty() ? null : properties)
            .links(entry.links().stream().filter(link -> showsEntry(link.target(), false)).toList())
            .build();
    return new Catalog.Listed(
        published,
        listed.origin(),
        false,
        listed.pageOnly(),
        listed.place(),
        listed.body(),
        listed.valueLinks(),
        Map.of(),
        listed.stub());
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

  private Set<String> keysThatNameHiddenEntries(EntryNode entry) {
    Set<String> keys = new HashSet<>();
    entry
        .listed()
        .valueLinks()
        .forEach(
            (path, targets) -> {
              if (!targets.stream().allMatch(target -> showsEntry(target, false))) {
                entry.properties().keySet().stream()
                    .filter(key -> (path + ".").startsWith(key + "."))
                    .forEach(keys::add);
              }
            });
    return keys;
  }
}
