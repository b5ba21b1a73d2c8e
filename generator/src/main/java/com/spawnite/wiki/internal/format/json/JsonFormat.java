package com.spawnite.wiki.internal.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.spawnite.wiki.internal.format.DataList;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.TokenReader;
import com.spawnite.wiki.internal.problem.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON, and allows comments, trailing commas and JavaScript's quoting. */
public final class JsonFormat {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_YAML_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
              JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .streamReadConstraints(TokenReader.boundedOnlyIn(Integer.MAX_VALUE))
          .build();

  private JsonFormat() {}

  public static @Nullable Object read(String text, ParseContext context) {
    return read(text, false, context);
  }

  /** Reads one value or, where {@code lines} is set, a list of all the values in the text. */
  private static @Nullable Object read(String text, boolean lines, ParseContext context) {
    try (JsonParser parser = FACTORY.createParser(text)) {
      try {
        DataList values = new DataList(context.label());
        while (parser.nextToken() != null) {
          if (!lines && !values.isEmpty()) {
            JsonLocation at = parser.currentTokenLocation();
            throw context.syntax(
                at.getLineNr(),
                at.getColumnNr(),
                "there is more after the end of the JSON value",
                "look for a bracket that closes too early, or put several values in [ ]");
          }
          new TokenReader(parser, context, UnaryOperator.identity()).addTo(values, 0);
        }
        return lines ? values : values.isEmpty() ? null : values.get(0);
      } catch (JsonProcessingException e) {
        throw explain(e, parser, context);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ProblemException explain(
      JsonProcessingException failure, JsonParser parser, ParseContext context) {
    String cause = failure.getOriginalMessage();
    JsonLocation at =
        failure.getLocation() == null ? parser.currentLocation() : failure.getLocation();
    JsonStreamContext open = parser.getParsingContext();
    String bracket = open.inArray() ? "]" : "}";
    Matcher quoted = Pattern.compile("'(.+?)'").matcher(cause);
    String found = quoted.find() ? quoted.group(1) : "character";
    String message = "this " + found + " does not belong here";
    String hint = "JSON has the form {\"name\": value, \"list\": [1, 2]}";
    if (cause.contains("end-of-input") && cause.contains("comment")) {
      message = "a comment is never closed";
      hint = "end it with */";
    } else if (cause.contains("end-of-input")) {
      at = open.inRoot() ? at : open.startLocation(ContentReference.unknown());
      message = "the file ends before what opens here is closed";
      hint = "add the missing " + bracket + " or quote; the file may have been cut short";
    } else if (cause.contains("close marker")) {
      message = "this " + found + " closes nothing that is open";
      hint = open.inRoot() ? "remove it" : "write " + bracket + " first, or remove it";
    } else if (cause.contains("expecting comma")) {
      message = "a comma is missing before this";
      hint = "put a comma between values, and write a quote inside text as \\\"";
    } else if (cause.contains("expecting a colon")) {
      message = "a colon is missing after the name";
      hint = "write \"name\": value";
    } else if (cause.contains("CTRL-CHAR") && cause.contains("has to be escaped")) {
      message = "text in quotes holds a line break or a tab";
      hint = "close the quote, or write \\n and \\t";
    } else if (cause.contains("escape")) {
      message = "a backslash starts no known escape";
      hint = "write a backslash as \\\\, and paths with /";
    } else if (cause.contains("numeric value") || cause.contains("Number value")) {
      message = "this is not a JSON number";
      hint = "write it as 12 or -0.5, or put it in quotes";
    } else if (cause.startsWith("Unrecognized token")) {
      message = found + " is not a JSON value";
      hint = "put text in straight double quotes; true, false and null are in lower case";
    } else if ("“”‘’".contains(found)) {
      hint = "use straight quotes: \"";
    } else if (found.equals("<")) {
      hint = "look for the markers of a merge conflict, or for HTML in place of JSON";
    }
    return context.syntax(at.getLineNr(), at.getColumnNr(), message, hint);
  }

  public static @Nullable Object readJson5(String text, ParseContext context) {
    return read(Json5Literals.asJson(text), context);
  }

  public static @Nullable Object readLines(String text, ParseContext context) {
    return read(text, true, context);
  }
}
