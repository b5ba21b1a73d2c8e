package com.spawnite.wiki.internal.format.json;

import java.math.BigInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells the escapes and the hexadecimal numbers of JSON5, which Jackson does not read. */
final class Json5Literals {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')"
              + "|0[xX](\\p{XDigit}{1,100}+)|[\\w$.]++");
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(x\\p{XDigit}{2}|.)");

  private Json5Literals() {}

  /** Returns the text with every value on the line where it started. */
  static String asJson(String text) {
    return TOKEN.matcher(text).replaceAll(token -> Matcher.quoteReplacement(asJson(token)));
  }

  private static String asJson(MatchResult token) {
    if (token.group(2) != null) {
      return new BigInteger(token.group(2), 16).toString();
    }
    String quoted = token.group(1);
    if (quoted == null) {
      return token.group();
    }
    return ESCAPE
            .matcher(quoted)
            .replaceAll(escape -> Matcher.quoteReplacement(escape(escape.group(1))))
        + quoted.replaceAll("[^\\n]", "");
  }

  private static String escape(String written) {
    return switch (written) {
      case "\n", "\u2028", "\u2029" -> "";
      case "v" -> "\\u000b";
      case "0" -> "\\u0000";
      default -> {
        if (written.length() == 3) {
          yield "\\u00" + written.substring(1);
        }
        yield "\"'\\bfnrtux123456789".contains(written) ? "\\" + written : written;
      }
    };
  }
}
