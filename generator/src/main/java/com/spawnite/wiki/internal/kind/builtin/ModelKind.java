package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class ModelKind extends RegistryKind {
  ModelKind(Registries registries) {
    super("model", Registry.MODELS, registries);
  }

  static @Nullable String url(Registered model) {
    String url = model.get("url").text();
    return url == null ? model.get("path").text() : url;
  }

  static EntityIndex entities(World world) {
    return EntityIndex.ofNamesIn(world, "model");
  }

  @Override
  public List<Entry> list(World world) {
    EntityIndex entities = entities(world);
    return each(
        (model, entry) -> {
          Object bounds = model.get("bounds").value();
          DataNode size = model.get("size");
          Map<String, @Nullable Object> properties = new LinkedHashMap<>();
          put(properties, "url", url(model));
          put(properties, "size", size.isPresent() ? size.value() : sizeOf(Values.object(bounds)));
          put(properties, "bounds", bounds);
          entry.properties(properties).usedBy(entities.of(model.name()));
        });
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
}
