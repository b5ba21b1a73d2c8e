package com.spawnite.wiki.internal.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Backslash escapes, as C and the formats that follow it write them. */
public final class Backslashes {
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(u\\p{XDigit}{4}|.)");

  private Backslashes() {}

  public static String undo(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    switch (found.group(1)) {
                      case "n" -> "\n";
                      case "t" -> "\t";
                      case "r" -> "";
                      default ->
                          found.group(1).length() == 5
                              ? Character.toString(
                                  Integer.parseInt(found.group(1).substring(1), 16))
                              : found.group(1);
                    }));
  }
}
