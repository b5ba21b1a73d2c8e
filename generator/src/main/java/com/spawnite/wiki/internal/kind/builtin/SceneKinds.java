package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.internal.kind.draft.Draft;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists the kinds that a player sees: scenes, their maps, models and avatars. */
final class SceneKinds {
  private static final Set<String> SCATTER_SETTINGS = Set.of("seedOffset", "clearing");

  private SceneKinds() {}

  static List<Draft> scenes(KindContext context) {
    String map = context.world().map();
    return context.each(
        (scene, entry) -> {
          if (map != null && scene.name().equals(context.world().scene())) {
            entry.link("map", map, "lays out");
          }
        });
  }

  static List<Draft> avatars(KindContext context) {
    return context.each((avatar, entry) -> entry.properties(avatar.ownData()));
  }

  static List<Draft> models(KindContext context) {
    EntityIndex entities = EntityIndex.ofModels(context.world());
    return context.each(
        (model, entry) -> {
          Object bounds = model.get("bounds").value();
          Object given = model.get("size").value();
          Object size = given != null ? given : sizeOf(Values.object(bounds));
          entry.properties(Plain.object("url", url(model), "size", size, "bounds", bounds));
          entry.usedBy(entities.of(model.name()));
        });
  }

  private static @Nullable String url(Registered model) {
    String url = model.get("url").text();
    return url == null ? model.get("path").text() : url;
  }

  private static List<Numeral> sizeOf(Map<String, @Nullable Object> bounds) {
    List<@Nullable Object> min = corner(bounds.get("min"));
    List<@Nullable Object> max = corner(bounds.get("max"));
    List<Numeral> size = new ArrayList<>();
    for (int axis = 0; axis < Math.min(min.size(), max.size()); axis++) {
      if (!(min.get(axis) instanceof Numeral from) || !(max.get(axis) instanceof Numeral to)) {
        return List.of();
      }
      BigDecimal length = to.decimal().subtract(from.decimal(), MathContext.DECIMAL64);
      size.add(new Numeral(length.stripTrailingZeros().toPlainString()));
    }
    return size;
  }

  private static List<@Nullable Object> corner(@Nullable Object point) {
    return point instanceof Map<?, ?> axes
        ? Arrays.asList(axes.get("x"), axes.get("y"), axes.get("z"))
        : Values.list(point);
  }

  /** A map links to each model whose file it scatters. */
  static List<Draft> maps(KindContext context) {
    Map<String, List<String>> modelsByFile = new HashMap<>();
    for (Registered model : context.registries().all(Registry.MODELS)) {
      String url = url(model);
      if (url != null) {
        modelsByFile.computeIfAbsent(fileName(url), file -> new ArrayList<>()).add(model.name());
      }
    }
    Map<String, String> scatterFiles = new HashMap<>();
    for (Registered scatter : context.registries().all(Registry.SCATTER)) {
      String url = url(scatter);
      if (url != null) {
        scatterFiles.put(scatter.name(), fileName(url));
      }
    }
    return context.each(
        (map, entry) -> {
          entry.properties(map.ownData());
          for (String scattered : scatteredOn(map.data().object())) {
            String file = scatterFiles.getOrDefault(scattered, usualFile(scattered));
            for (String model : modelsByFile.getOrDefault(file, List.of())) {
              entry.link("model", model, "scatters");
            }
          }
        });
  }

  private static Set<String> scatteredOn(Map<String, @Nullable Object> map) {
    List<@Nullable Object> areas = new ArrayList<>();
    areas.add(map);
    areas.addAll(Values.object(map.get("regions")).values());
    areas.addAll(Values.list(map.get("regions")));
    Set<String> scattered = new LinkedHashSet<>();
    for (Object area : areas) {
      Map<String, @Nullable Object> amounts = Values.object(Values.object(area).get("scatter"));
      for (String kind : amounts.keySet()) {
        if (amounts.get(kind) instanceof Number amount && amount.doubleValue() > 0) {
          scattered.add(kind);
        }
      }
    }
    scattered.removeAll(SCATTER_SETTINGS);
    return scattered;
  }

  private static String usualFile(String scatterKind) {
    return Words.title(scatterKind).replace(' ', '-').toLowerCase(Locale.ROOT) + ".glb";
  }

  private static String fileName(String url) {
    String path = url.indexOf('?') < 0 ? url : url.substring(0, url.indexOf('?'));
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}
