package com.spawnite.wiki.internal.expression;

import com.spawnite.wiki.internal.text.Words;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The work that all the expressions of one source may do. It is counted in steps, not in time, so
 * that a build gives the same result on every machine. A step is about one character.
 */
public final class Budget {
  static final int LONGEST_TEXT = 1_000_000;
  static final int STEPS_PER_VALUE = 10;
  private static final long FIRST_STEPS = 30_000_000;
  private static final int STEPS_PER_BYTE = 100;

  /** As deep as a data file may be allowed to nest. */
  private static final int DEEPEST = 1000;

  private long left = FIRST_STEPS;

  /** Allows more work in step with the data that was read. */
  public void allowFor(long bytes) {
    left += bytes * STEPS_PER_BYTE;
  }

  public boolean isSpent() {
    return left < 0;
  }

  void spend(long steps) {
    left -= steps;
    if (left < 0) {
      throw ExpressionException.pastLimit(
          "the expressions do far more work than the size of the data allows",
          "look for loops inside loops, a value that doubles from step to step, or a slow regular expression");
    }
  }

  /** Pays for a text before it is made. */
  void spendOnText(long length) {
    if (length > LONGEST_TEXT) {
      throw ExpressionException.pastLimit(
          "it makes a text of more than " + Words.count(LONGEST_TEXT, "character"),
          "look for a value that doubles from step to step");
    }
    spend(length);
  }

  /** Pays for all of a value. A part that it holds twice counts twice, as it does on a page. */
  void spendOn(@Nullable Object value) {
    spendOn(value, 0);
  }

  private void spendOn(@Nullable Object value, int depth) {
    if (depth > DEEPEST) {
      throw ExpressionException.pastLimit(
          "its value nests more than " + DEEPEST + " deep", "make a flatter value");
    }
    spend(value instanceof String text ? STEPS_PER_VALUE + text.length() : STEPS_PER_VALUE);
    if (value instanceof Map<?, ?> map) {
      map.forEach(
          (key, child) -> {
            spend(key.toString().length());
            spendOn(child, depth + 1);
          });
    } else if (value instanceof List<?> list) {
      list.forEach(child -> spendOn(child, depth + 1));
    }
  }
}
