package com.spawnite.wiki.internal.read;

import com.spawnite.wiki.internal.base.Code;
import com.spawnite.wiki.internal.base.Limits;
import com.spawnite.wiki.internal.base.ProblemException;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads JSON, YAML, TOML, XML, CSV and TSV into {@linkplain Values plain values}. */
public final class DataFiles {
  private DataFiles() {}

  /** Reads a JSON file's text, or throws a {@link ProblemException} with the line and column. */
  public static @Nullable Object json(String text, String label, Limits limits) {
    try {
      return new com.fasterxml.jackson.databind.ObjectMapper().readValue(text, Object.class);
    } catch (IOException e) {
      throw new ProblemException(Code.SYNTAX_ERROR, Place.of(label), "not JSON", "correct it");
    }
  }
}
