package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the kinds that make up a game's rules: what entities carry, and what acts on them. */
final class LogicKinds {
  private LogicKinds() {}

  static List<Draft> behaviours(KindContext context) {
    EntityIndex entities = EntityIndex.ofTraits(context.world());
    return context.each(
        (behaviour, entry) -> {
          String trait = behaviour.get("trait").text();
          Map<String, @Nullable Object> properties =
              Plain.object(
                  "props", context.registries().fieldsOf(trait),
                  "ranges", behaviour.get("ranges").object());
          entry.properties(properties).usedBy(entities.of(trait));
          behaviour.get("handles").texts().forEach(event -> entry.link("event", event, "handles"));
        });
  }

  static List<Draft> traits(KindContext context) {
    EntityIndex entities = EntityIndex.ofTraits(context.world());
    Map<String, EntryId> parents = context.registries().parentsOfTraits();
    return context.each(
        (trait, entry) -> {
          entry.parent(parents.get(trait.name())).usedBy(entities.of(trait.name()));
          entry.properties(trait.get("fields").object());
        });
  }

  /** A stat is a part of the first trait that it sets, and links to any others. */
  static List<Draft> stats(KindContext context) {
    EntityIndex entities = EntityIndex.ofStats(context.world());
    return context.each(
        context.registries().all(Registry.STATS).stream()
            .filter(stat -> !targets(stat).isEmpty())
            .toList(),
        (stat, entry) -> {
          List<Target> targets = targets(stat);
          Target first = targets.get(0);
          Object base = Values.at(context.registries().fieldsOf(first.trait()), first.field());
          entry.parent(new EntryId("trait", first.trait())).properties(Plain.object("base", base));
          entry.usedBy(entities.of(stat.name()));
          targets.stream()
              .filter(target -> !target.trait().equals(first.trait()))
              .forEach(target -> entry.link("trait", target.trait(), null));
        });
  }

  private record Target(String trait, String field) {}

  private static List<Target> targets(Registered stat) {
    String hint = "write {\"trait\": \"health\", \"field\": \"max\"}";
    List<Target> targets = new ArrayList<>();
    for (DataNode set : stat.get("sets").items()) {
      String trait = set.get("trait").requiredText(hint);
      String field = set.get("field").requiredText(hint);
      if (trait != null && field != null) {
        targets.add(new Target(trait, field));
      }
    }
    return targets;
  }

  /** Lists each plugin, and each of its systems as a part of it. */
  static List<Draft> systems(KindContext context) {
    List<Draft> drafts =
        context.each(
            (plugin, entry) ->
                entry.properties(Plain.object("omitted", plugin.get("omitted").texts())));
    for (Registered plugin : context.registries().all(Registry.PLUGINS)) {
      for (DataNode phase : plugin.get("systems").fields()) {
        for (DataNode system : phase.fields()) {
          Registered member = plugin.member(system);
          Entry.Builder entry =
              context.entry(member).parent(new EntryId("system", plugin.name())).phase(phase.key());
          system.get("reads").texts().forEach(trait -> entry.link("trait", trait, "reads"));
          String replaced = system.get("replaces").text();
          if (replaced != null) {
            entry.properties(Map.of("replaces", replaced)).link("system", replaced, "replaces");
          }
          drafts.add(context.draft(member, entry));
        }
      }
    }
    return drafts;
  }

  static List<Draft> machines(KindContext context) {
    EntityIndex entities = EntityIndex.ofTraits(context.world());
    return context.each(
        (machine, entry) -> {
          Map<String, @Nullable Object> properties =
              Plain.object(
                  "initial", machine.get("initial").text(),
                  "states", machine.get("states").object(),
                  "world", context.world().machines().get(machine.name()));
          entry.properties(properties);
          String trait = machine.get("trait").text();
          if (trait != null) {
            entry.link("trait", trait, "stored in").usedBy(entities.of(trait));
          }
        });
  }

  static List<Draft> events(KindContext context) {
    Map<String, List<Registered>> handlers =
        Registries.byListed(context.registries().all(Registry.BEHAVIOURS), "handles");
    return context.each(
        (event, entry) -> {
          entry.properties(event.get("fields").object());
          for (Registered behaviour : handlers.getOrDefault(event.name(), List.of())) {
            entry.link("behaviour", behaviour.name(), "handled by");
          }
        });
  }

  /** An input links to each of its keys that is already a part of an earlier input. */
  static List<Draft> inputs(KindContext context) {
    Set<String> taken = new HashSet<>();
    return context.each(
        context.registries().actions(),
        (action, entry) -> {
          for (String key : new LinkedHashSet<>(action.get("keys").texts())) {
            if (!taken.add(key)) {
              entry.link("key", key, null);
            }
          }
        });
  }

  /** A key is a part of the first input that names it, and links to the others. */
  static List<Draft> keys(KindContext context) {
    List<Draft> drafts = new ArrayList<>();
    Map<String, List<Registered>> byKey =
        Registries.byListed(context.registries().actions(), "keys");
    byKey.forEach(
        (code, actions) -> {
          Registered first = actions.get(0);
          Entry.Builder key = Entry.builder("key", code).parent(new EntryId("input", first.name()));
          actions.stream().skip(1).forEach(action -> key.link("input", action.name(), null));
          drafts.add(context.draft(first, key));
        });
    return drafts;
  }
}
