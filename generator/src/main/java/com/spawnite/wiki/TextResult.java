package com.spawnite.wiki;

import com.spawnite.wiki.problem.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text that a diff, a query, a map or an init produced, and the problems that it met. */
public final class TextResult {
  private final @Nullable String text;
  private final List<Problem> problems;

  TextResult(@Nullable String text, List<Problem> problems) {
    this.text = text;
    this.problems = List.copyOf(problems);
  }

  /** Tells whether there is a text. If there is none, the problems say why. */
  public boolean succeeded() {
    return text != null;
  }

  /** Returns the text, which ends with a line feed, or an empty string after a failure. */
  public String text() {
    return text == null ? "" : text;
  }

  /** Returns the errors and warnings, by file and position. */
  public List<Problem> problems() {
    return problems;
  }
}
