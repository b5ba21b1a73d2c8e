package com.spawnite.wiki.internal.format.toml;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.TokenReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Reads TOML with Jackson, which keeps the digits of numbers but not their positions. {@link
 * TomlLines} finds those.
 */
public final class TomlFormat {
  private TomlFormat() {}

  public static @Nullable Object read(String text, ParseContext context) {
    // The whole file is parsed before its first token, so the parser must stop a deep one itself.
    StreamReadConstraints bounds = TokenReader.boundedOnlyIn(context.limits().dataDepth());
    try (JsonParser parser =
        TomlFactory.builder().streamReadConstraints(bounds).build().createParser(text)) {
      TokenReader tokens = new TokenReader(parser, context, TomlFormat::plainDigits);
      Object value = parser.nextToken() == null ? null : tokens.value(0);
      TomlLines.of(text).assignTo(value);
      return value;
    } catch (StreamConstraintsException e) {
      throw context.tooDeep(0, 0);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() == null ? JsonLocation.NA : e.getLocation();
      String cause = ParseContext.phrase(e.getOriginalMessage());
      throw context.syntax(
          at.getLineNr(),
          at.getColumnNr(),
          cause.contains("token") ? "this is not valid TOML" : cause,
          "write name = value once for each name, with text in quotes and paths with /");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The parser keeps a decimal's digits, but prints 0.00000010 as 1.0E-7. */
  private static String plainDigits(String number) {
    return number.matches("[-.\\d]+E[-+][12]?\\d")
        ? new BigDecimal(number).toPlainString()
        : number;
  }
}
