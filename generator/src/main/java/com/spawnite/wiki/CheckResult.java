package com.spawnite.wiki;

import com.spawnite.wiki.problem.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a check found. */
public final class CheckResult {
  private final boolean succeeded;
  private final List<Problem> problems;
  private final List<Coverage> coverage;
  private final List<Translation> translations;
  private final @Nullable Api api;

  CheckResult(
      boolean succeeded,
      List<Problem> problems,
      List<Coverage> coverage,
      List<Translation> translations,
      @Nullable Api api) {
    this.api = api;
    this.translations = List.copyOf(translations);
    this.succeeded = succeeded;
    this.problems = List.copyOf(problems);
    this.coverage = List.copyOf(coverage);
  }

  /** Tells whether there was no error and, for a strict request, no warning. */
  public boolean succeeded() {
    return succeeded;
  }

  /** Returns the problems of every severity, by file and position. */
  public List<Problem> problems() {
    return problems;
  }

  /** Returns how much of each of the game's kinds is written up. */
  public List<Coverage> coverage() {
    return coverage;
  }

  /** Returns how much of the API has no comment, or null where there is no reference. */
  public @Nullable Api api() {
    return api;
  }

  /**
   * How much of the API reference is written up.
   *
   * @param declarations how many packages, types and members it shows
   * @param withoutComment how many of those neither have a comment nor inherit one
   */
  public record Api(int declarations, int withoutComment) {}

  /** Returns how much is translated into each language but the first. */
  public List<Translation> translations() {
    return translations;
  }

  /**
   * How much of the game is translated into one language.
   *
   * @param language the language's tag
   * @param pages how many pages the game has written
   * @param translatedPages how many of those are in the language
   * @param texts how many of the game's texts the wiki uses
   * @param missingKeys the keys of those that the language lacks
   */
  public record Translation(
      String language, int pages, int translatedPages, int texts, List<String> missingKeys) {}

  /**
   * How much of one kind is written up.
   *
   * @param kind the kind's name
   * @param entries how many entries of it are the game's own
   * @param withPage how many of those have a page
   * @param withDescription how many of those have a description
   */
  public record Coverage(String kind, int entries, int withPage, int withDescription) {}
}
