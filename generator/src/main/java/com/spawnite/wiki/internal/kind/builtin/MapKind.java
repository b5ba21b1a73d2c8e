package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class MapKind extends RegistryKind {
  private static final Set<String> SCATTER_SETTINGS = Set.of("seedOffset", "clearing");

  MapKind(Registries registries) {
    super("map", Registry.MAPS, registries);
  }

  @Override
  public List<Entry> list(World world) {
    Map<String, List<String>> modelsByFile = new HashMap<>();
    for (Registered model : registries.all(Registry.MODELS)) {
      String url = ModelKind.url(model);
      if (url != null) {
        modelsByFile.computeIfAbsent(fileName(url), file -> new ArrayList<>()).add(model.name());
      }
    }
    Map<String, String> scatterFiles = new HashMap<>();
    for (Registered scatter : registries.all(Registry.SCATTER)) {
      String url = ModelKind.url(scatter);
      if (url != null) {
        scatterFiles.put(scatter.name(), fileName(url));
      }
    }
    return each(
        (map, entry) -> {
          entry.properties(map.ownData());
          for (String scattered : standingOn(map.data().object())) {
            String file = scatterFiles.getOrDefault(scattered, usualFile(scattered));
            for (String model : modelsByFile.getOrDefault(file, List.of())) {
              entry.link("model", model, "scatters");
            }
          }
        });
  }

  private static Set<String> standingOn(Map<String, @Nullable Object> map) {
    List<@Nullable Object> areas = new ArrayList<>();
    areas.add(map);
    areas.addAll(Values.object(map.get("regions")).values());
    areas.addAll(Values.list(map.get("regions")));
    Set<String> standing = new LinkedHashSet<>();
    for (Object area : areas) {
      Values.object(Values.object(area).get("scatter"))
          .forEach(
              (kind, amount) -> {
                if (amount instanceof Number number && number.doubleValue() > 0) {
                  standing.add(kind);
                }
              });
    }
    standing.removeAll(SCATTER_SETTINGS);
    return standing;
  }

  private static String usualFile(String scatterKind) {
    return Words.title(scatterKind).replace(' ', '-').toLowerCase(Locale.ROOT) + ".glb";
  }

  private static String fileName(String url) {
    String path = url.indexOf('?') < 0 ? url : url.substring(0, url.indexOf('?'));
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}
