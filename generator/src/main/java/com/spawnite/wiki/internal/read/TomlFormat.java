package com.spawnite.wiki.internal.read;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** TOML. Its parser gives the line of an error, but not of a value. */
final class TomlFormat {
  private TomlFormat() {}

  static @Nullable Object read(String text, Reading reading) {
    try (JsonParser parser = new TomlFactory().createParser(text)) {
      return parser.nextToken() == null ? null : new TokenReader(parser, reading).value(0);
    } catch (StreamConstraintsException e) {
      throw reading.tooDeep(0, 0);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() == null ? JsonLocation.NA : e.getLocation();
      String said = Reading.phrase(e.getOriginalMessage());
      throw reading.syntax(
          at.getLineNr(),
          at.getColumnNr(),
          said.contains("token") ? "this is not valid TOML" : said,
          "write name = value once for each name, with text in quotes and paths with /");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
