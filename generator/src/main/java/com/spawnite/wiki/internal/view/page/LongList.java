package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.MapNode;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.table.Pager;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A list that has pages of its own, on which it is grouped by kind. Cheap to create. */
public final class LongList {
  private final Wiki wiki;
  private final String ownerTitle;
  private final NodeList list;
  private final Lazy<Map<String, List<Integer>>> positionsByKind = new Lazy<>(this::sortByKind);

  /**
   * Tiles of one kind.
   *
   * @param title null where the whole list is of one kind
   */
  public record Group(String id, @Nullable String title, TileList tiles) {}

  /** A link to where a kind starts. */
  public record Kind(String id, String title, int size, OutputPath url) {}

  /** One of the list's pages. */
  public record Page(LongList list, Pager pager) {
    public List<Group> groups() {
      return list.groups((pager.number() - 1) * NodeList.BOUND, pager.number() * NodeList.BOUND);
    }

    public List<Kind> kinds() {
      return list.kinds();
    }
  }

  LongList(Wiki wiki, String ownerTitle, NodeList list) {
    this.wiki = wiki;
    this.ownerTitle = ownerTitle;
    this.list = list;
  }

  public int size() {
    return list.size();
  }

  public int pageCount() {
    return list.pageCount();
  }

  /** Returns the script that holds every tile, for the filter of a list of several pages. */
  public OutputPath dataUrl() {
    return list.pageUrl(1).withExtension("js");
  }

  /** Returns the tiles from one position up to another. */
  public List<Group> groups(int from, int to) {
    List<Group> groups = new ArrayList<>();
    Map<String, List<Integer>> kinds = positionsByKind.get();
    int start = 0;
    for (Map.Entry<String, List<Integer>> kind : kinds.entrySet()) {
      List<Integer> positions = kind.getValue();
      if (start < to && start + positions.size() > from) {
        NodeList nodes =
            NodeList.of(list.owner(), list.key(), list.title(), positions, list.nodes()::apply);
        TileList tiles =
            new TileList(wiki, nodes, Math.max(0, from - start), to - start, true, null);
        groups.add(new Group(idAt(start), kinds.size() > 1 ? kind.getKey() : null, tiles));
      }
      start += positions.size();
    }
    return groups;
  }

  NavItem owner() {
    return NavItem.of(ownerTitle, list.owner());
  }

  PageInfo info(int number) {
    return PageInfo.ofList(
        list.pageUrl(number), wiki.messages().get("list.title", ownerTitle, list.title()));
  }

  Page page(int number) {
    return new Page(this, new Pager(number, pageCount(), list::pageUrl));
  }

  private List<Kind> kinds() {
    List<Kind> kinds = new ArrayList<>();
    int start = 0;
    for (Map.Entry<String, List<Integer>> kind : positionsByKind.get().entrySet()) {
      int size = kind.getValue().size();
      kinds.add(
          new Kind(idAt(start), kind.getKey(), size, list.pageUrl(start / NodeList.BOUND + 1)));
      start += size;
    }
    return kinds.size() == 1 ? List.of() : kinds.subList(0, Math.min(kinds.size(), NodeList.BOUND));
  }

  private static String idAt(int position) {
    return "sw:from:" + (position + 1);
  }

  private Map<String, List<Integer>> sortByKind() {
    Map<String, List<Integer>> positions = new LinkedHashMap<>();
    for (int i = 0; i < list.size(); i++) {
      positions.computeIfAbsent(kindOf(list.nodes().apply(i)), kind -> new ArrayList<>()).add(i);
    }
    return positions;
  }

  /** A node that does not say its kind, such as a folder's page, keeps its place in the list. */
  private String kindOf(MapNode node) {
    String kind = node.kind();
    EntryNode entry = node.entry();
    return kind == null ? list.title() : entry == null ? kind : entry.kind().title();
  }
}
