package com.spawnite.wiki.internal.view.map;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.view.theme.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the maps of one wiki. Cheap to create, and safe to use from several threads. */
public final class Maps {
  /** The most nodes in an outer group. */
  public static final int OUTER_BOUND = 12;

  /** How many nodes a group shows before it folds. */
  public static final int SHOWN = 8;

  /** A group of more nodes than this is a hub's, and also has a list that can be filtered. */
  public static final int HUB = 40;

  private static final int OUTER_SHOWN = 3;

  private final Groups groups;
  private final MapNode game;
  private final Lazy<String> accent;

  private final Messages messages;
  private final Map<EntryNode, PageMap> ofHubs = new ConcurrentHashMap<>();

  public Maps(Wiki wiki) {
    this.messages = wiki.messages();
    this.accent = new Lazy<>(() -> new Tokens(wiki.settings()).accent().hex());
    this.groups = new Groups(wiki);
    this.game = MapNode.ofPage(wiki.title(), null, OutputPath.HOME, Tier.GAME);
  }

  public Groups groups() {
    return groups;
  }

  public PageMap home() {
    return new PageMap(List.of(), game, fold(List.of(groups.ofHome())));
  }

  public PageMap of(KindNode kind) {
    return new PageMap(List.of(game), node(kind), fold(List.of(groups.of(kind))));
  }

  public PageMap of(EntryNode entry) {
    // Any number of pages may show a hub's map, which sorts all of its links.
    return entry.links().size() + entry.backlinks().size() > NodeList.BOUND
        ? ofHubs.computeIfAbsent(entry, this::make)
        : make(entry);
  }

  private PageMap make(EntryNode entry) {
    EntryNode parent = entry.parent();
    List<MapNode> chain =
        parent == null
            ? List.of(game, node(entry.kind()))
            : List.of(above(parent), groups.node(parent, true, null));
    return new PageMap(chain, groups.node(entry, true, null), fold(groups.of(entry)));
  }

  /** Returns a map as a Mermaid flowchart in this wiki's theme, ending in a line break. */
  public String flowchart(PageMap map) {
    return Flowchart.of(map, accent.get(), messages);
  }

  public String flowchart(EntryNode entry) {
    return flowchart(of(entry));
  }

  private MapNode above(EntryNode entry) {
    EntryNode parent = entry.parent();
    return parent == null ? node(entry.kind()) : groups.node(parent, true, null);
  }

  private static MapNode node(KindNode kind) {
    return MapNode.ofPage(kind.title(), null, kind.url(), kind.tier());
  }

  private static List<MapGroup> fold(List<NodeList> lists) {
    return lists.stream().filter(list -> list.size() > 0).map(list -> fold(list, false)).toList();
  }

  private static MapGroup fold(NodeList list, boolean isOuter) {
    int count = Math.min(list.size(), isOuter ? OUTER_BOUND : NodeList.BOUND);
    List<MapGroup.Branch> branches = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      NodeList parts = isOuter ? null : list.parts().apply(i);
      branches.add(
          new MapGroup.Branch(list.nodes().apply(i), parts == null ? null : fold(parts, true)));
    }
    OutputPath whole = list.size() > (isOuter ? OUTER_BOUND : HUB) ? list.pageUrl(1) : null;
    int excess = count - (isOuter ? OUTER_SHOWN : SHOWN);
    if (excess <= 0) {
      return new MapGroup(list.title(), branches, List.of(), list.after(count), whole);
    }
    BitSet hidden = pickHidden(branches, excess);
    List<MapGroup.Branch> shown = new ArrayList<>();
    List<MapGroup.Branch> folded = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      (hidden.get(i) ? folded : shown).add(branches.get(i));
    }
    return new MapGroup(list.title(), shown, folded, list.after(count), whole);
  }

  /** Hides rows first, then the last tier, from the end; never the game's entries. */
  private static BitSet pickHidden(List<MapGroup.Branch> branches, int excess) {
    BitSet hidden = new BitSet();
    int left = excess;
    for (Tier tier : Arrays.asList(null, Tier.UNUSED, Tier.USED)) {
      for (int i = branches.size() - 1; i >= 0 && left > 0; i--) {
        if (branches.get(i).node().tier() == tier) {
          hidden.set(i);
          left--;
        }
      }
    }
    return hidden;
  }
}
