package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.LazyObject;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an expression sees of a record. */
record RowScope(Row row, String language) implements LazyObject {
  static final List<String> NAMES =
      List.of(
          "_record",
          "_key",
          "_index",
          "_file",
          "_path",
          "_parent",
          "_each",
          "_value",
          "_lang",
          "_class",
          "_package",
          "_doc");

  @Override
  public @Nullable Object get(String key) {
    DataPath.Hit element = row.element();
    if (!key.startsWith("_") || !NAMES.contains(key)) {
      Object own = element == null ? null : Values.object(element.datum().value()).get(key);
      return own != null ? own : row.values().get(key);
    }
    return switch (key) {
      case "_record" -> row.values();
      case "_lang" -> language;
      case "_parent" -> {
        Row outer = row.outer();
        yield outer == null ? null : new RowScope(outer, language);
      }
      case "_index" -> new Numeral(Integer.toString(row.index()));
      case "_each" -> element == null ? null : element.datum().value();
      case "_value" -> element == null ? null : Row.valueUnder(element).value();
      case "_class", "_package", "_doc" ->
          row.declared() == null ? row.values().get(key) : row.variable("$" + key.substring(1));
      default -> row.variable("$" + key.substring(1));
    };
  }

  @Override
  public Map<String, @Nullable Object> whole() {
    return row.values();
  }
}
