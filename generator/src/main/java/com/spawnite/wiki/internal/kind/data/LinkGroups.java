package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps apart the links of one record that come from different lists, whose amounts do not add up.
 */
final class LinkGroups {
  private LinkGroups() {}

  /**
   * Returns the links, each with the number of its list and that list's plain values where it is
   * one of several.
   *
   * @param isShown tells whether a value of the record may stand beside a link
   */
  static List<Pointer> of(List<LinkRule.Drawn> links, Predicate<DataNode> isShown) {
    Map<List<Object>, Set<Object>> listsByTarget = new HashMap<>();
    Map<LinkRule, Set<Object>> listsByRule = new HashMap<>();
    for (LinkRule.Drawn link : links) {
      listsByRule.computeIfAbsent(link.rule(), rule -> new HashSet<>()).add(listOf(link));
      if (link.pointer().values().containsKey(Pointer.AMOUNT)) {
        listsByTarget.computeIfAbsent(targetOf(link), target -> new HashSet<>()).add(listOf(link));
      }
    }
    Map<Object, Set<List<Object>>> choices = choices(links);
    Set<LinkRule> grouped = new HashSet<>();
    for (LinkRule.Drawn link : links) {
      if (listsByRule.getOrDefault(link.rule(), Set.of()).size() > 1
          || listsByTarget.getOrDefault(targetOf(link), Set.of()).size() > 1) {
        grouped.add(link.rule());
      }
    }
    Map<@Nullable String, Map<Object, Numeral>> numbers = new HashMap<>();
    List<Pointer> pointers = new ArrayList<>(links.size());
    for (LinkRule.Drawn link : links) {
      Pointer pointer = link.pointer();
      Map<String, @Nullable Object> values = new LinkedHashMap<>(pointer.values());
      for (DataNode element : link.rule().isChoice() ? List.<DataNode>of() : link.list()) {
        for (DataNode field : element.isObject() ? element.fields() : List.<DataNode>of()) {
          if (Values.isScalar(field.value())
              && !field.key().equals("amount")
              && isShown.test(field)) {
            values.putIfAbsent(field.key(), field.value());
          }
        }
      }
      boolean isChoice = choices.containsKey(listOf(link));
      if (link.rule().isChoice() ? isChoice : grouped.contains(link.rule())) {
        values.compute(Pointer.CHOICE, (key, old) -> isChoice ? true : null);
        Map<Object, Numeral> ofRelation =
            numbers.computeIfAbsent(pointer.relation(), relation -> new HashMap<>());
        Numeral next = new Numeral(Integer.toString(ofRelation.size() + 1));
        values.put(Pointer.GROUP, ofRelation.computeIfAbsent(listOf(link), list -> next));
      }
      pointers.add(values.isEmpty() ? pointer : pointer.with(values, pointer.at()));
    }
    return pointers;
  }

  /** Returns the lists that offer several targets. A value beside inner lists stands alone. */
  private static Map<Object, Set<List<Object>>> choices(List<LinkRule.Drawn> links) {
    Map<Object, Set<List<Object>>> choices = new HashMap<>();
    Map<LinkRule, Integer> depths = new HashMap<>();
    links.forEach(link -> depths.merge(link.rule(), link.list().size(), Math::max));
    for (LinkRule.Drawn link : links) {
      if (link.rule().isChoice() && link.list().size() == depths.getOrDefault(link.rule(), 0)) {
        choices.computeIfAbsent(listOf(link), list -> new HashSet<>()).add(targetOf(link));
      }
    }
    choices.values().removeIf(targets -> targets.size() < 2);
    return choices;
  }

  /** Two rules may read one choice, as where it holds both items and tags. */
  private static Object listOf(LinkRule.Drawn link) {
    if (link.rule().isChoice() && !link.list().isEmpty()) {
      return List.of(
          String.valueOf(link.pointer().relation()),
          link.list().get(link.list().size() - 1).path());
    }
    return link.rule().sums() && !link.rule().isChoice()
        ? ""
        : List.of(link.rule(), link.list().stream().map(DataNode::key).toList());
  }

  private static List<Object> targetOf(LinkRule.Drawn link) {
    return List.of(
        String.valueOf(link.pointer().relation()), link.pointer().kinds(), link.pointer().value());
  }
}
