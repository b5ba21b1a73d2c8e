package com.spawnite.wiki.internal.view.page;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.map.PageMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The page of a package or a type, or the list of the packages.
 *
 * @param what what it is, in words
 * @param types a package's types, by what they are
 * @param subtypes every type of the site that extends or implements it
 * @param entries the entries that it defines
 */
public record ApiView(
    @Nullable PageNode prose,
    String what,
    List<NavItem> crumbs,
    Header header,
    List<GuideView.Heading> outline,
    List<TileList> types,
    @Nullable TileList subtypes,
    @Nullable TileList entries,
    @Nullable TileList mentions,
    @Nullable PageMap map)
    implements PageView {
  public static final OutputPath DEPRECATED = new OutputPath(Doc.KIND + "/deprecated-list.html");

  static ApiView of(KindNode kind, Views views) {
    Wiki wiki = views.wiki();
    return new ApiView(
        null,
        "",
        views.navigation().crumbs(PageInfo.of(kind)),
        Header.of(kind, wiki),
        List.of(),
        List.of(requireNonNull(tiles(kind, "package.plural", kind.entries(), true, views))),
        null,
        null,
        null,
        null);
  }

  static ApiView of(EntryNode entry, Views views) {
    Wiki wiki = views.wiki();
    List<NavItem> crumbs = new ArrayList<>(views.navigation().crumbs(PageInfo.of(entry)));
    Stream.<Node>concat(Stream.of(entry.kind()), Stream.ofNullable(entry.parent()))
        .forEach(node -> crumbs.add(NavItem.of(node.title(), node.url())));
    Set<String> names = new HashSet<>();
    List<GuideView.Heading> outline = new ArrayList<>();
    for (Page.Section section : requireNonNull(entry.page()).page().sections()) {
      // Overloads share a line.
      String name = section.heading().replaceFirst("\\(.*", "()");
      if (section.level() > 0 && names.add(name)) {
        outline.add(
            new GuideView.Heading(
                name, Percent.encodeAnchor(section.anchor()), section.level() > 2));
      }
    }
    Map<String, List<EntryNode>> parts =
        entry.parts().stream().collect(Collectors.groupingBy(ApiView::groupOf));
    Set<EntryNode> subtypes =
        new TreeSet<>(Comparator.comparing(EntryNode::title).thenComparing(EntryNode::name));
    addSubtypes(entry, subtypes);
    List<EntryNode> defined =
        entry.allBacklinks().stream()
            .map(Edge::node)
            .filter(other -> !other.isApi())
            .distinct()
            .toList();
    return new ApiView(
        entry.page(),
        wiki.messages().getOrElse("api." + groupOf(entry), ""),
        crumbs,
        Header.of(entry, wiki, views.maps().groups()),
        outline,
        Stream.of("interface", "class", "enum", "record", "annotation", "page")
            .filter(parts::containsKey)
            .map(
                group ->
                    requireNonNull(
                        tiles(
                            entry,
                            group + ".plural",
                            requireNonNull(parts.get(group)),
                            true,
                            views)))
            .toList(),
        tiles(entry, "subtypes", List.copyOf(subtypes), false, views),
        tiles(entry, "entries", defined, false, views),
        TileList.bounded(wiki, views.lists().mentions(entry, entry.mentions()), false),
        entry.links().isEmpty() && entry.allBacklinks().isEmpty() ? null : views.maps().of(entry));
  }

  private static String groupOf(EntryNode entry) {
    return requireNonNull(entry.listed().doc()).group();
  }

  private static void addSubtypes(EntryNode type, Set<EntryNode> found) {
    type.allBacklinks().stream()
        .filter(edge -> edge.isSubtyping() && found.add(edge.node()))
        .forEach(edge -> addSubtypes(edge.node(), found));
  }

  private static @Nullable TileList tiles(
      Node owner, String key, List<EntryNode> entries, boolean withSummaries, Views views) {
    NodeList list =
        NodeList.of(
            owner.url(),
            key,
            views.wiki().messages().get("api." + key),
            entries,
            entry -> views.maps().groups().node(entry, true, null));
    return entries.isEmpty()
        ? null
        : new TileList(views.wiki(), list, 0, entries.size(), withSummaries, null);
  }

  /** Returns the deprecated types and members. */
  static NodeList deprecated(Wiki wiki) {
    List<MapNode> nodes = new ArrayList<>();
    for (EntryNode type : wiki.entries()) {
      Doc doc = type.isApi() ? type.listed().doc() : null;
      for (Doc one :
          doc == null
              ? List.<Doc>of()
              : Stream.concat(Stream.of(doc), doc.members().stream()).toList()) {
        if (!one.anchors().isEmpty()
            && one.notes().stream().anyMatch(note -> note.label().startsWith("deprecated"))) {
          nodes.add(
              MapNode.ofRow(
                      type.title() + (one.address().isEmpty() ? "." + one.title() : ""),
                      null,
                      List.of())
                  .opening(type.url(), one.anchors().get(0), null));
        }
      }
    }
    nodes.sort(Comparator.comparing(MapNode::title));
    return NodeList.of(
        DEPRECATED, "members", wiki.messages().get("api.deprecated"), nodes, node -> node);
  }
}
