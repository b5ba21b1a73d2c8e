package com.spawnite.wiki.internal.problem;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;

/**
 * The bounds on input, each of which {@code limits} in {@code wiki.yml} can raise.
 *
 * @param pageDepth how deep blocks or brackets nest in a page
 * @param dataDepth how deep values nest in a registry or data file
 * @param yamlAliases how many values the aliases of one YAML file may stand for
 */
public record Limits(
    int pageMegabytes,
    int pageDepth,
    int dataMegabytes,
    int dataDepth,
    int yamlAliases,
    int entries,
    int bundleMegabytes) {
  public static final Limits DEFAULT = new Limits(10, 100, 256, 200, 1_000_000, 200_000, 2048);

  /** Returns the error for the first entry past the limit. */
  public ProblemException tooManyEntries(Place place) {
    return exceeded(
        place, "with this one, the wiki has more than " + Words.count(entries, "entry"), "entries");
  }

  /** Returns the error for a file that is past the limit {@code limits.<setting>}. */
  public static ProblemException exceeded(Place place, String what, String setting) {
    String hint = "make it smaller, or raise limits." + setting + " in wiki.yml";
    return new ProblemException(Code.LIMIT_EXCEEDED, place, what, hint);
  }
}
