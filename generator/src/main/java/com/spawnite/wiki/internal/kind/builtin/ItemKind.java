package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists items, with links to the stats and traits that their effects change. */
final class ItemKind {
  private ItemKind() {}

  static List<Draft> items(KindContext context) {
    EntityIndex entities = EntityIndex.ofItems(context.world());
    Map<String, List<String>> changedTraits = new HashMap<>();
    for (Registered effect : context.registries().all(Registry.EFFECTS)) {
      changedTraits.put(effect.name(), effect.get("changes").texts());
    }
    changedTraits.putIfAbsent("modify", List.of());
    Nearest effectTypes = new Nearest(changedTraits.keySet());
    return context.each(
        (item, entry) -> {
          Map<String, @Nullable Object> data = item.ownData();
          entry.properties(data).usedBy(entities.of(item.name()));
          for (Object effect : Values.list(Values.at(data, "use.effects"))) {
            linkEffect(Values.object(effect), changedTraits, entry);
          }
          reportMisspeltEffects(item, effectTypes);
          Object modifiers = Values.at(data, "equip.modifiers");
          Values.object(modifiers).keySet().forEach(stat -> entry.link("stat", stat, "changes"));
          Values.list(modifiers).forEach(modifier -> linkStat(Values.object(modifier), entry));
          entry.link("behaviour", "inventory", "held by");
          if (Values.at(data, "equip.slot") != null) {
            entry.link("behaviour", "equipment", "held by");
          }
        });
  }

  private static void linkEffect(
      Map<String, @Nullable Object> effect,
      Map<String, List<String>> changedTraits,
      Entry.Builder entry) {
    String type = Values.text(effect.get("type"));
    changedTraits
        .getOrDefault(type, List.of())
        .forEach(trait -> entry.link("trait", trait, "changes"));
    if ("modify".equals(type)) {
      linkStat(effect, entry);
    }
  }

  /** An effect need not be registered, so only a near miss of a registered name is reported. */
  private static void reportMisspeltEffects(Registered item, Nearest types) {
    if (!(Values.at(item.data().value(), "use.effects") instanceof List<?>)
        || !item.get("use").isObject()) {
      return;
    }
    for (DataNode effect : item.get("use").get("effects").items()) {
      String type = Values.text(Values.object(effect.value()).get("type"));
      String meant = type == null ? null : types.withinOneEdit(type);
      if (meant != null && !meant.equals(type)) {
        DataNode written = effect.get("type");
        written.report(
            Code.AMBIGUOUS_DATA,
            "no effect is registered as \"" + type + "\", so it changes nothing on the map",
            "did you mean \"%s\"? If not, add \"%s\" to the effects registry"
                .formatted(meant, type));
      }
    }
  }

  private static void linkStat(Map<String, @Nullable Object> modifier, Entry.Builder entry) {
    String stat = Values.text(modifier.get("stat"));
    if (stat != null) {
      entry.link("stat", stat, "changes");
    }
  }
}
