package com.spawnite.wiki.internal.files;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A pattern of paths, with {@code *}, {@code **}, {@code ?} and {@code {a,b}}, alike on every
 * system.
 */
public final class Glob {
  /** Stands for a language's tag, which {@link #capturing} gives as its group. */
  public static final String CAPTURE = "\uE000";

  private final String text;
  private final Pattern pattern;

  /** The longest part without a wildcard. Looking for it is much quicker than matching. */
  private final String literal;

  public Glob(String text) {
    this.text = text.replace('\\', '/').replaceAll("^(\\./|/)+|/+$", "");
    this.pattern = Pattern.compile(toRegex(Words.composed(this.text)), Pattern.DOTALL);
    this.literal =
        Stream.of(Words.composed(this.text).split("\\{.*}|\\*+/?|[?" + CAPTURE + "]"))
            .max(Comparator.comparing(String::length))
            .orElse("");
  }

  public boolean matches(SourcePath path) {
    String composed = Words.composed(path.value());
    return composed.contains(literal) && pattern.matcher(composed).matches();
  }

  /** Tells whether the pattern matches the path or a folder above it. */
  public boolean matchesOrHolds(SourcePath path) {
    return !path.equals(SourcePath.ROOT) && (matches(path) || matchesOrHolds(path.parent()));
  }

  @Override
  public String toString() {
    return text;
  }

  private static String toRegex(String glob) {
    StringBuilder regex = new StringBuilder();
    Matcher token = Pattern.compile("\\*\\*+/?|\\{([^{}]*)}|.", Pattern.DOTALL).matcher(glob);
    while (token.find()) {
      String part = token.group();
      if (part.startsWith("**")) {
        regex.append(part.endsWith("/") ? "(?:.*/)?" : ".*");
      } else if (part.equals(CAPTURE)) {
        regex.append("([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8})*)");
      } else if (token.group(1) != null) {
        regex.append(
            Arrays.stream(token.group(1).split(",", -1))
                .map(Glob::toRegex)
                .collect(Collectors.joining("|", "(?:", ")")));
      } else {
        regex.append(part.equals("*") ? "[^/]*?" : part.equals("?") ? "[^/]" : Pattern.quote(part));
      }
    }
    return regex.toString();
  }

  /** Returns a pattern for the paths that it matches or holds. */
  public Pattern capturing() {
    return Pattern.compile(pattern.pattern() + "(?:/.*)?");
  }
}
