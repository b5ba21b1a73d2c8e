package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Tags, merged as the game merges them. One of blocks or of fluids is named {@code ns:fluid/path}.
 */
final class Tags {
  private final Packs packs;
  private final Map<String, Set<String>> merged = new HashMap<>();

  Tags(Packs packs) {
    this.packs = packs;
  }

  /** Returns a tag's name in the wiki. */
  static String name(String written, String registry) {
    String id = Packs.id(written);
    return registry.equals("item") ? id : id.replaceFirst(":", ":" + registry + "/");
  }

  private static String registryOf(String name) {
    return name.matches("[^:]*:(block|fluid)/.*") ? name.replaceAll("^[^:]*:|/.*", "") : "item";
  }

  List<SourcePath> files(String name) {
    List<SourcePath> ofItems = packs.all("data/tags/item", name, ".json");
    return ofItems.isEmpty() && !registryOf(name).equals("item")
        ? packs.all("data/tags", name, ".json")
        : ofItems;
  }

  /** Returns what a tag lists. Another tag starts with #. */
  Set<String> members(String name) {
    Set<String> members = merged.get(name);
    if (members == null) {
      members = new LinkedHashSet<>();
      merged.put(name, members);
      for (SourcePath file : files(name)) {
        DataNode tag = packs.read(file);
        if (tag.get("replace").flag(false)) {
          members.clear();
        }
        members.addAll(listed(tag.get("values"), name));
        List<String> removed = listed(tag.get("remove"), name);
        if (!removed.isEmpty()) {
          // What is removed may have come through another tag.
          Set<String> flat = flat(members);
          flat.removeAll(flat(removed));
          members.clear();
          members.addAll(flat);
        }
      }
    }
    return members;
  }

  /** Replaces each tag with its members, unless it has none that we know. */
  Set<String> flat(Collection<String> listed) {
    Set<String> seen = new LinkedHashSet<>();
    Deque<String> rest = new ArrayDeque<>(listed);
    while (!rest.isEmpty()) {
      String one = rest.poll();
      if (seen.add(one) && one.startsWith("#")) {
        rest.addAll(members(one.substring(1)));
      }
    }
    seen.removeIf(one -> one.startsWith("#") && !members(one.substring(1)).isEmpty());
    return seen;
  }

  private static List<String> listed(DataNode values, String tag) {
    return values.items().stream()
        .map(value -> (value.isObject() ? value.get("id") : value).text())
        .filter(Objects::nonNull)
        .map(id -> id.startsWith("#") ? "#" + name(id.substring(1), registryOf(tag)) : Packs.id(id))
        .toList();
  }
}
