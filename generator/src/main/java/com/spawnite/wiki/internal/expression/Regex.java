package com.spawnite.wiki.internal.expression;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A user's regular expression, which is stopped where it backtracks without end. */
public final class Regex {
  private static final int MOST_READS = 20_000_000;
  private static final int READS_PER_STEP = 8;

  private final Pattern pattern;
  private final Budget budget;

  public Regex(String regex, Budget budget) {
    this.budget = budget;
    budget.spendOnText(regex.length());
    try {
      // In a translation, \w must match the letters of every language.
      this.pattern = Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS);
    } catch (PatternSyntaxException e) {
      throw new ExpressionException(
          "\"" + regex + "\" is not a regular expression: " + e.getDescription(),
          "put a backslash before a character such as [ or ( to match it as it is");
    }
  }

  /** Returns the first group of the first match, or all of the match where it has no group. */
  @Nullable String find(String text) {
    return within(
        text,
        counted -> {
          Matcher match = pattern.matcher(counted);
          return match.find() ? match.group(Math.min(1, match.groupCount())) : null;
        });
  }

  List<String> split(String text, int limit) {
    return within(text, counted -> List.of(pattern.split(counted, limit)));
  }

  /** Replaces each match. In the replacement, {@code $1} is the match's first group. */
  public String replaceAll(String text, String replacement) {
    return within(
        text,
        counted -> {
          Matcher match = pattern.matcher(counted);
          StringBuilder out = new StringBuilder();
          while (match.find()) {
            try {
              match.appendReplacement(out, replacement);
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
              throw new ExpressionException(
                  "\"" + replacement + "\" cannot replace a match: " + e.getMessage(),
                  "write $1 for the first group, \\$ for a dollar sign and \\\\ for a backslash");
            }
            if (out.length() > Budget.LONGEST_TEXT) {
              break;
            }
          }
          budget.spendOnText(match.appendTail(out).length());
          return out.toString();
        });
  }

  private <T extends @Nullable Object> T within(String text, Function<CharSequence, T> work) {
    try {
      return work.apply(new Counted(text));
    } catch (StackOverflowError e) {
      throw endless();
    }
  }

  private ExpressionException endless() {
    return ExpressionException.pastLimit(
        "the regular expression \"" + pattern + "\" tries too many ways to match",
        "avoid a repetition inside a repetition, as in (a+)+");
  }

  /** A text that counts how often it is read, since a matcher cannot be interrupted. */
  private final class Counted implements CharSequence {
    private final String text;
    private int reads;

    Counted(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      if (++reads > MOST_READS) {
        throw endless();
      }
      if (reads % READS_PER_STEP == 0) {
        budget.spend(1);
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      budget.spend(end - start);
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
