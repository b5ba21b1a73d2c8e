package com.spawnite.wiki.internal.preset.mindustry;

import com.spawnite.wiki.internal.expression.Builtin;
import com.spawnite.wiki.internal.expression.Operands;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Preset;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The preset {@code mindustry}. Its code knows the mod's name, and the shapes of a stack. */
public final class Mindustry extends Preset {
  private static List<SourcePath> manifests(DataFolder game) {
    return game.matching(new SourcePath("{,assets/}mod.{json,hjson}"), file -> true);
  }

  @Override
  public boolean fits(DataFolder game) {
    return !manifests(game).isEmpty()
        && !game.matching(
                new SourcePath("{,assets/}content/{blocks,items,liquids,units}/**/*.{json,hjson}"),
                file -> true)
            .isEmpty();
  }

  @Override
  public Import read(DataFolder game) {
    ReadOptions hjson = ReadOptions.of(DataNode.quiet(Map.of("format", "hjson")), List.of());
    DataNode mod =
        manifests(game).stream()
            .map(file -> game.readListing(file, hjson))
            .findFirst()
            .orElse(DataNode.quiet(null));
    String name = Objects.toString(mod.get("name").text(), "");
    // The game puts this before the name of each thing that the mod adds.
    String prefix = plain(name).toLowerCase(Locale.ROOT).replace(' ', '-') + "-";
    return Import.of(
        Plain.object(
            "title",
            name.isEmpty() ? null : plain(Objects.toString(mod.get("displayName").text(), name))),
        Map.of(
            "key",
                Builtin.ofTexts(
                    List.of("type", "name"), parts -> parts.get(0) + "." + prefix + parts.get(1)),
            "plain", Builtin.ofTexts(List.of("text"), text -> plain(text.get(0))),
            "stacks",
                new Builtin(
                    List.of("value"), 1, (input, arguments) -> stacks(arguments.get(0), prefix))));
  }

  /** Takes out colours such as {@code [accent]}, and the icons of the game's font. */
  private static String plain(String text) {
    return text.replaceAll("(?<!\\[)\\[(#\\p{XDigit}{3,8}|[a-zA-Z_]*)]|\\p{Co}", "")
        .replace("[[", "[")
        .strip();
  }

  /**
   * Reads {@code copper/10}, {@code {item, amount}}, or lists of those, wherever they are wrapped.
   */
  private static List<Object> stacks(@Nullable Object value, String prefix) {
    Map<String, @Nullable Object> object = Values.object(value);
    Object id =
        value instanceof String text
            ? text.split("/", 2)[0]
            : Firsts.of(List.of("item", "liquid", "unit", "parent"), object::get);
    if (!(id instanceof String name)) {
      return Values.children(value).entrySet().stream()
          .filter(child -> value instanceof List<?> || child.getKey().matches("items|liquids"))
          .flatMap(child -> stacks(child.getValue(), prefix).stream())
          .toList();
    }
    Object amount =
        value instanceof String text
            ? Operands.parseNumber(text.replaceFirst("^[^/]*/?", "").strip())
            : object.get("amount");
    return List.of(
        Plain.object(
            "id", name.strip().replaceFirst("^" + Pattern.quote(prefix), ""), "amount", amount));
  }
}
