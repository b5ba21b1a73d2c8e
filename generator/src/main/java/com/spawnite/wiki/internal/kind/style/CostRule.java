package com.spawnite.wiki.internal.kind.style;

import com.spawnite.wiki.internal.format.DataNode;
import java.util.List;

/**
 * The relations of a kind that the cost tree reads.
 *
 * @param makes empty where each entry is itself what is made
 * @param tools what is needed and not used up
 * @param any the members of an entry that stands for any one of them, as a tag does
 */
public record CostRule(
    List<String> needs, List<String> makes, List<String> tools, List<String> any) {
  private static final List<String> TOOLS =
      List.of("uses", "tool", "station", "made at", "made in");

  static CostRule read(DataNode cost) {
    cost.allowOnly(List.of("needs", "makes", "tools", "any"));
    if (cost.isObject() && !cost.get("needs").isPresent() && !cost.get("any").isPresent()) {
      cost.get("needs").requiredText("name the relation that leads to the ingredients");
    }
    List<String> needs = cost.get("needs").texts();
    return new CostRule(
        needs,
        cost.get("makes").texts(),
        cost.get("tools").isPresent()
            ? cost.get("tools").texts()
            : TOOLS.stream().filter(tool -> !needs.contains(tool)).toList(),
        cost.get("any").texts());
  }
}
