package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.kind.draft.Pointer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A link, seen from one of its ends.
 *
 * @param word the relation as the link has it, from either end
 * @param relation how it reads at this end
 * @param node the other end
 * @param values what is shown beside it
 * @param group the number of the list that it was drawn from, or 0 where there is only one
 * @param isChoice whether any one link of that list will do
 * @param isOwn whether it is seen from the entry that has it
 */
public record Edge(
    @Nullable String word,
    Relation relation,
    EntryNode node,
    Map<String, @Nullable Object> values,
    int group,
    boolean isChoice,
    boolean isOwn) {
  /** Tells whether it joins a type of the API reference and its supertype. */
  public boolean isSubtyping() {
    return node.isApi() && ("extends".equals(word) || "implements".equals(word));
  }

  /** Takes the group out of a link's values. */
  public static Edge of(
      @Nullable String word,
      Relation relation,
      EntryNode node,
      Map<String, @Nullable Object> values) {
    if (!(values.get(Pointer.GROUP) instanceof Number group)) {
      return new Edge(word, relation, node, values, 0, false, true);
    }
    Map<String, @Nullable Object> shown = new LinkedHashMap<>(values);
    shown.remove(Pointer.GROUP);
    boolean isChoice = shown.remove(Pointer.CHOICE) != null;
    return new Edge(word, relation, node, shown, group.intValue(), isChoice, true);
  }
}
