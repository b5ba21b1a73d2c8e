package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.value.Numeral;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.hjson.JsonObject;
import org.hjson.JsonValue;
import org.hjson.ParseException;
import org.jspecify.annotations.Nullable;

/** Reads Hjson with its own library, which keeps neither lines nor a number's spelling. */
final class HjsonFormat {
  private HjsonFormat() {}

  static @Nullable Object read(String text, ParseContext context) {
    try {
      return text.isBlank() ? null : plain(JsonValue.readHjson(text), 0, context);
    } catch (ParseException e) {
      throw context.syntax(
          e.getLine(),
          e.getColumn(),
          ParseContext.phrase(e.getMessage()).replaceFirst(" at \\d+:\\d+$", ""),
          "a text with no quotes runs to the end of its line, so quote one that shares a line");
    }
  }

  private static @Nullable Object plain(JsonValue value, int depth, ParseContext context) {
    if (value.isObject()) {
      context.checkDepth(depth, 0, 0);
      DataMap map = new DataMap(context.label(), false);
      for (JsonObject.Member member : value.asObject()) {
        context.putLast(map, member.getName(), plain(member.getValue(), depth + 1, context), 0, 0);
      }
      return map;
    }
    if (value.isArray()) {
      context.checkDepth(depth, 0, 0);
      List<@Nullable Object> items = new ArrayList<>();
      value.asArray().forEach(item -> items.add(plain(item, depth + 1, context)));
      return items;
    }
    if (value.isNumber()) {
      double number = value.asDouble();
      return Double.isFinite(number)
          ? new Numeral(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString())
          : Double.toString(number);
    }
    return value.isString()
        ? value.asString()
        : value.isBoolean() ? (Object) value.asBoolean() : null;
  }
}
