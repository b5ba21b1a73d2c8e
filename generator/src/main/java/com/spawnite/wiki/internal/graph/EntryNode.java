package com.spawnite.wiki.internal.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.WikiConventions;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry in the wiki. Complete once the {@link Wiki} is built. */
public final class EntryNode implements Node {
  /** The order of every list of entries: by tier, then by name. */
  public static final Comparator<EntryNode> ORDER =
      Comparator.comparing(EntryNode::tier)
          .thenComparingInt(entry -> entry.connections.rankByName());

  private final Catalog.Listed listed;
  private final KindNode kind;
  private final String title;
  private final OutputPath url;
  Connections connections = Connections.NONE;
  List<PageNode> mentions = List.of();
  @Nullable PageNode page;
  @Nullable List<PageNode> templated;
  @Nullable PageNode gameGuide;
  @Nullable PageNode history;
  @Nullable Reference reference;
  @Nullable Target image;
  Target.@Nullable File sourceFile;

  public EntryNode(Catalog.Listed listed, KindNode kind) {
    this.listed = listed;
    this.kind = kind;
    String given = listed.entry().title();
    this.title = given == null || given.isBlank() ? Words.ofName(name()) : given;
    OutputPath own = isApi() ? requireNonNull(listed.doc()).url() : null;
    this.url = own != null ? own : kind.addressOf(id());
  }

  public EntryId id() {
    return listed.entry().id();
  }

  public String name() {
    return id().name();
  }

  public Entry entry() {
    return listed.entry();
  }

  public Catalog.Listed listed() {
    return listed;
  }

  public KindNode kind() {
    return kind;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public OutputPath url() {
    return url;
  }

  /** Returns its description, else that of its page's front matter. */
  public @Nullable String description() {
    String own = entry().description();
    return own != null || page == null ? own : page.page().frontMatter().description();
  }

  /** Returns its properties, which are {@linkplain Values plain values}. */
  public Map<String, @Nullable Object> properties() {
    return Values.object(entry().properties());
  }

  /** Tells whether it is a package or a type of the API reference. */
  public boolean isApi() {
    return listed.doc() != null && !listed.doc().address().isEmpty();
  }

  public Tier tier() {
    return connections.tier();
  }

  public boolean isEngine() {
    return listed.origin().isEngine();
  }

  /** Tells whether links name it, and nothing defines it. */
  public boolean isStub() {
    return listed.origin().isStub();
  }

  public boolean isPageOnly() {
    return listed.origin().isPageOnly();
  }

  /** Tells whether it is known only from its page, though the game has a registry of its kind. */
  public boolean isMissingFromRegistry() {
    return listed.origin().isPageOnly() && kind.isRegisteredByGame();
  }

  public @Nullable EntryNode parent() {
    return connections.parent();
  }

  /** Returns the entries whose parent it is, in {@link #ORDER}. */
  public List<EntryNode> parts() {
    return connections.parts();
  }

  /** Returns its links, in the data's order. */
  public List<Edge> links() {
    return connections.links();
  }

  /**
   * Returns the links to it, in {@link #ORDER} of their sources; without those from its parts and
   * from entries that it links to itself.
   */
  public List<Edge> backlinks() {
    return connections.backlinks();
  }

  /** Returns the links to it, also those from entries that it links to itself. */
  public List<Edge> allBacklinks() {
    return connections.allBacklinks();
  }

  /** Returns the parts that its kind's template made, with its own page in its place among them. */
  public List<PageNode> prose() {
    return templated != null ? templated : Stream.ofNullable(page).toList();
  }

  /** Returns its links of one relation, which is named as it reads from here. */
  public Stream<Edge> edges(String relation) {
    return Stream.concat(links().stream(), allBacklinks().stream())
        .filter(edge -> edge.relation().name().equalsIgnoreCase(relation));
  }

  /** Returns the entries at the other end of a relation, or of several with dots between them. */
  public List<EntryNode> related(String path) {
    List<EntryNode> found = edges(path).map(Edge::node).distinct().toList();
    int dot = path.indexOf('.');
    return dot < 0 || !found.isEmpty()
        ? found
        : related(path.substring(0, dot)).stream()
            .flatMap(other -> other.related(path.substring(dot + 1)).stream())
            .distinct()
            .toList();
  }

  /**
   * Returns a property, or else follows the relation that the path starts with. The rest names a
   * value beside the link, the target whose link has the value, or a path in the target.
   */
  public @Nullable Object valueAt(String path) {
    Object own = Values.at(properties(), path);
    int dot = path.indexOf('.');
    if (own != null || dot < 0) {
      return own;
    }
    String rest = path.substring(dot + 1);
    List<@Nullable Object> found = new ArrayList<>();
    for (Edge edge : edges(path.substring(0, dot)).toList()) {
      Map<String, @Nullable Object> beside = edge.values();
      if (beside.containsKey(rest)) {
        found.add(beside.get(rest));
      } else if (edge.node().name().equals(rest) && !beside.isEmpty()) {
        found.add(beside.values().iterator().next());
      } else {
        found.add(edge.node().valueAt(rest));
      }
    }
    found.removeIf(Objects::isNull);
    return found.isEmpty() ? null : found.size() == 1 ? found.get(0) : found;
  }

  /** Returns how a value beside one of its links reads: as the kind that has the link declares. */
  public PropertyStyle styleBeside(Edge edge, String key) {
    return (edge.isOwn() ? kind : edge.node().kind).styleOfPart(key, key);
  }

  /** Returns its own page: a file of the game, or prose from its data. */
  public @Nullable PageNode page() {
    return page;
  }

  /** Returns the manual's page that an engine entry shows. */
  public @Nullable Reference reference() {
    return reference;
  }

  /** Returns its own page, or else the manual's. */
  public @Nullable PageNode ownOrManualPage() {
    return page != null || reference == null ? page : reference.page();
  }

  /** Returns the game's page about this engine entry, which is kept as a guide. */
  public @Nullable PageNode gameGuide() {
    return gameGuide;
  }

  /** Returns what became of it in each of the site's versions, where anything did. */
  public @Nullable PageNode history() {
    return history;
  }

  /** Returns the other pages whose prose links here, by title. */
  public List<PageNode> mentions() {
    return mentions;
  }

  /** Returns its picture: a {@link Target.Asset} or a {@link Target.External}. */
  public @Nullable Target image() {
    return image;
  }

  public Target.@Nullable File sourceFile() {
    return sourceFile;
  }

  /** Returns the file that its page is, or else would be, from the game's folder. */
  public String pagePath() {
    if (page != null && page.role() == PageNode.Role.ENTRY) {
      return page.written().value();
    }
    SourcePath address = new SourcePath(WikiConventions.wikiPagePath(kind.name(), name()));
    String path = PagePaths.file(origin().source(), address).value();
    if (!kind.hasNamesThatDifferInCase(name())) {
      return path;
    }
    // Some systems ignore case, so the files of "Torch" and "torch" differ by encoding capitals.
    int start = path.lastIndexOf('/') + 1;
    HexFormat hex = HexFormat.of().withPrefix("%").withUpperCase();
    Matcher capitals = Pattern.compile("%\\p{XDigit}{2}|(\\p{Lu})").matcher(path.substring(start));
    Function<MatchResult, String> encode =
        it -> it.group(1) == null ? it.group() : hex.formatHex(it.group().getBytes(UTF_8));
    return path.substring(0, start) + capitals.replaceAll(encode);
  }

  public Origin origin() {
    return listed.origin();
  }
}
