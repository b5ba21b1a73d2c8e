package com.spawnite.wiki.internal.view.article;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.Groups;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A kind's entries as pictures, divided by the kind's {@code groupBy}. */
public record Gallery(List<Group> groups) {
  private static final int MOST_ON_A_PAGE = 2_000;
  private static final int FEWEST_OF_A_GROUP = 12;

  /**
   * The entries under one heading, which is empty where the kind has no groups.
   *
   * @param entries those that the kind's page shows
   * @param whole all of them, which have pages of their own if they are more
   */
  public record Group(String title, List<EntryNode> entries, NodeList whole) {
    public @Nullable OutputPath all() {
      return whole.size() > entries.size() ? whole.pageUrl(1) : null;
    }
  }

  public static Gallery of(KindNode kind, Groups lists, Wiki wiki) {
    ComparisonTable table = ComparisonTable.of(wiki, kind);
    String by = kind.style().groupBy();
    Function<EntryNode, String> titleOf = entry -> by == null ? "" : table.cell(entry, by).text();
    // The data's order is the author's, as with eras, so the groups keep it.
    Map<String, List<EntryNode>> byTitle = new LinkedHashMap<>();
    if (by != null) {
      wiki.entries().stream()
          .filter(entry -> entry.kind().equals(kind))
          .forEach(entry -> byTitle.putIfAbsent(titleOf.apply(entry), new ArrayList<>()));
      byTitle.remove("");
    }
    kind.entries().stream()
        .sorted(Comparator.comparing(EntryNode::title, wiki.language().order()))
        .forEach(
            entry ->
                byTitle
                    .computeIfAbsent(titleOf.apply(entry), title -> new ArrayList<>())
                    .add(entry));
    byTitle.values().removeIf(List::isEmpty);
    int room =
        Math.max(
            FEWEST_OF_A_GROUP,
            Math.min(NodeList.BOUND, MOST_ON_A_PAGE / Math.max(1, byTitle.size())));
    List<Group> groups = new ArrayList<>();
    byTitle.forEach(
        (value, entries) -> {
          String title = value.isEmpty() && by != null ? wiki.messages().get("list.others") : value;
          NodeList whole =
              by == null
                  ? lists.of(kind)
                  : NodeList.of(
                      kind.url(),
                      "group-" + (groups.size() + 1),
                      title,
                      entries,
                      entry -> lists.node(entry, false, null));
          groups.add(new Group(title, entries.subList(0, Math.min(entries.size(), room)), whole));
        });
    return new Gallery(groups);
  }
}
