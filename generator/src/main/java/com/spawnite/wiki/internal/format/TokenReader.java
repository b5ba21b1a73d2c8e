package com.spawnite.wiki.internal.format;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Builds plain values from the tokens of one of Jackson's parsers.
 *
 * @param spelling is applied to the text of each number
 */
public record TokenReader(JsonParser parser, ParseContext context, UnaryOperator<String> spelling) {

  /** Lifts Jackson's bounds on texts. Our own limits apply, and their messages name a setting. */
  public static StreamReadConstraints boundedOnlyIn(int depth) {
    return StreamReadConstraints.builder()
        .maxNestingDepth(depth)
        .maxStringLength(Integer.MAX_VALUE)
        .maxNameLength(Integer.MAX_VALUE)
        .build();
  }

  /** Reads the value that starts at the current token. */
  public @Nullable Object value(int depth) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(depth);
      case START_ARRAY -> list(depth);
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      case VALUE_NULL -> null;
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          requireNonNullElse(Scalars.number(spelling.apply(parser.getText())), parser.getText());
      default -> parser.getText();
    };
  }

  private DataMap object(int depth) throws IOException {
    checkDepth(depth);
    DataMap map = context.newMap();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      JsonLocation at = parser.currentTokenLocation();
      parser.nextToken();
      context.putLast(map, key, value(depth + 1), at.getLineNr(), at.getColumnNr());
    }
    return map;
  }

  private DataList list(int depth) throws IOException {
    checkDepth(depth);
    DataList list = new DataList(context.label());
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      addTo(list, depth + 1);
    }
    return list;
  }

  public void addTo(DataList list, int depth) throws IOException {
    JsonLocation at = parser.currentTokenLocation();
    list.add(value(depth), at.getLineNr(), at.getColumnNr());
  }

  private void checkDepth(int depth) {
    JsonLocation at = parser.currentTokenLocation();
    context.checkDepth(depth, at.getLineNr(), at.getColumnNr());
  }
}
