package com.spawnite.wiki.internal.view.article;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.NodeList;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The start of a kind's entries as pictures, divided by the kind's {@code groupBy}.
 *
 * @param all the whole list, where it is longer than a page holds
 */
public record Gallery(List<Group> groups, @Nullable OutputPath all) {
  /** The entries under one heading, which is empty where the kind has no groups. */
  public record Group(String title, List<EntryNode> entries) {}

  public static Gallery of(ComparisonTable table, OutputPath wholeList, Wiki wiki) {
    KindNode kind = table.kind();
    String by = kind.style().groupBy();
    Function<EntryNode, String> titleOf = entry -> by == null ? "" : table.cell(entry, by).text();
    // The data's order is the author's, as with eras, so the groups keep it.
    Map<String, List<EntryNode>> groups = new LinkedHashMap<>();
    if (by != null) {
      wiki.entries().stream()
          .filter(entry -> entry.kind().equals(kind))
          .forEach(entry -> groups.putIfAbsent(titleOf.apply(entry), new ArrayList<>()));
      groups.remove("");
    }
    kind.entries().stream()
        .limit(NodeList.BOUND)
        .sorted(Comparator.comparing(EntryNode::title, wiki.language().order()))
        .forEach(
            entry ->
                groups
                    .computeIfAbsent(titleOf.apply(entry), title -> new ArrayList<>())
                    .add(entry));
    String rest = by == null ? "" : wiki.messages().get("list.others");
    return new Gallery(
        groups.entrySet().stream()
            .filter(group -> !group.getValue().isEmpty())
            .map(
                group ->
                    new Group(group.getKey().isEmpty() ? rest : group.getKey(), group.getValue()))
            .toList(),
        kind.entries().size() > NodeList.BOUND ? wholeList : null);
  }
}
