package com.spawnite.wiki.internal.format.castledb;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.json.JsonFormat;
import com.spawnite.wiki.internal.problem.Code;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads CastleDB's sheets, with the names of their enums and flags, and their tiles as pictures.
 */
public final class CastleDb {
  private final Map<String, DataNode> sheets = new LinkedHashMap<>();

  private CastleDb() {}

  /** Returns each sheet's lines by its name. */
  public static Object read(String text, ParseContext context) {
    CastleDb file = new CastleDb();
    DataNode root =
        DataNode.of(
            JsonFormat.read(text, context),
            "",
            context.place(0, 0),
            context.problems(),
            Code.WRONG_TYPE);
    root.get("sheets")
        .items()
        .forEach(sheet -> file.sheets.put(String.valueOf(sheet.get("name").text()), sheet));
    DataMap tables = context.newMap();
    file.sheets.forEach(
        (name, sheet) -> {
          boolean isWanted =
              Objects.requireNonNullElse(context.options().sheet(), name).equals(name);
          if (isWanted && !name.contains("@") && !sheet.get("props").get("hide").flag(false)) {
            tables.add(
                name,
                sheet.get("lines").map(line -> file.line(line, name)),
                sheet.place().line(),
                0);
          }
        });
    return tables;
  }

  private @Nullable Object line(DataNode line, String sheet) {
    Map<String, String> types = new HashMap<>();
    sheets
        .getOrDefault(sheet, line.with(null))
        .get("columns")
        .items()
        .forEach(
            column ->
                types.put(
                    String.valueOf(column.get("name").text()),
                    String.valueOf(column.get("typeStr").text())));
    return line.map(
        cell -> cell(cell, types.getOrDefault(cell.key(), ""), sheet + "@" + cell.key()));
  }

  /** A type is a number, and for some a colon and their choices. */
  private @Nullable Object cell(DataNode cell, String type, String inner) {
    List<String> names = List.of(type.replaceFirst("^\\d*:?", "").split(","));
    int number = cell.value() instanceof Number value ? value.intValue() : -1;
    return switch (type.replaceFirst(":.*", "")) {
      case "5" -> number >= 0 && number < names.size() ? names.get(number) : cell.value();
      case "10" ->
          IntStream.range(0, Math.min(31, names.size()))
              .filter(bit -> number > 0 && (number >> bit & 1) == 1)
              .mapToObj(names::get)
              .toList();
      case "8" -> cell.map(line -> line(line, inner));
      case "17" -> line(cell, inner);
      case "11" -> "#%06x".formatted(number & 0xffffff);
      case "14" -> {
        ToIntFunction<String> size =
            key -> cell.get(key).value() instanceof Number value ? value.intValue() : 1;
        yield cell.get("file").text()
            + Stream.of("x", "y", "width", "height")
                .map(key -> Integer.toString(size.applyAsInt(key) * size.applyAsInt("size")))
                .collect(Collectors.joining(",", "#xywh=", ""));
      }
      default -> cell.value();
    };
  }
}
