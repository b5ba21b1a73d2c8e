package com.spawnite.wiki.internal.kind.style;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Overlay;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.problem.Place;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a kind reads, whether its entries come from a registry, from data or from Java.
 *
 * @param forPlayers whether the players' edition has it
 * @param properties the declared properties by their dotted paths, in order
 * @param publishesAll whether players get every value, since {@code properties} is not given
 * @param groupBy the property or the relation that divides its lists
 * @param tree the relation that its page draws
 * @param inline whether its entries are shown whole on the pages of those that they link to
 * @param template the template's text, or its file
 * @param place where it is declared
 */
public record KindStyle(
    boolean forPlayers,
    Map<String, PropertyStyle> properties,
    boolean publishesAll,
    @Nullable String groupBy,
    @Nullable String tree,
    CostRule cost,
    boolean inline,
    @Nullable String template,
    Place place) {
  /** The built-in kinds that a player meets in the game. The others describe its code. */
  private static final Set<String> SEEN_IN_PLAY = Set.of("item", "stat", "map", "input", "avatar");

  /** Reads the game's declarations, over what its engines say of the audience of their kinds. */
  public static Map<String, KindStyle> read(
      Labels labels, List<Listing> listings, Problems problems) {
    DataNode all = labels.kinds().reportingTo(problems);
    for (int i = listings.size() - 1; i >= 0; i--) {
      String kind = listings.get(i).name();
      Map<String, @Nullable Object> unsaid = new HashMap<>(listings.get(i).audience());
      unsaid.keySet().removeAll(all.get(kind).object().keySet());
      if (!unsaid.isEmpty()) {
        all = all.with(Overlay.of(all.with(all.object()), DataNode.quiet(Map.of(kind, unsaid))));
      }
    }
    Map<String, KindStyle> styles = new HashMap<>();
    all.fields().forEach(kind -> styles.put(kind.key(), read(kind.key(), kind, labels.messages())));
    return styles;
  }

  static KindStyle read(String kind, DataNode declared, Messages messages) {
    String audience = SettingsReader.audience(declared.get("audience"));
    boolean describesCode =
        !SEEN_IN_PLAY.contains(kind)
            && !declared.get("from").isPresent()
            && RegistryKind.ALL.stream().anyMatch(builtIn -> builtIn.name().equals(kind));
    Map<String, PropertyStyle> properties = new LinkedHashMap<>();
    for (DataNode field : declared.get("properties").fields()) {
      properties.put(field.key(), PropertyStyle.read(field, messages));
    }
    return new KindStyle(
        audience == null ? !describesCode : audience.equals("players"),
        properties,
        !declared.get("properties").isObject() && properties.isEmpty(),
        declared.get("groupBy").text(),
        declared.get("tree").text(),
        CostRule.read(declared.get("cost")),
        declared.get("inline").flag(false),
        declared.get("template").text(),
        declared.place());
  }

  /** Tells whether players see the value at a path, which may lie inside a declared property. */
  public boolean publishes(String path) {
    return publishesAll
        || path.equals(groupBy)
        || properties.keySet().stream()
            .anyMatch(declared -> (path + ".").startsWith(declared + "."));
  }
}
