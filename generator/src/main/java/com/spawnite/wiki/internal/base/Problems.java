package com.spawnite.wiki.internal.base;

import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Collects the problems of one run, from any thread, so that all are reported together. */
public final class Problems {
  private static final Comparator<Problem> BY_PLACE =
      Comparator.<Problem, String>comparing(problem -> problem.place().file())
          .thenComparingInt(problem -> problem.place().line())
          .thenComparingInt(problem -> problem.place().column())
          .thenComparing(Problem::code)
          .thenComparing(Problem::message)
          .thenComparing(Problem::hint);

  private final Set<Problem> found = ConcurrentHashMap.newKeySet();

  public void add(Code code, Place place, String message, String hint) {
    add(code.at(place, message, hint));
  }

  public void add(Problem problem) {
    found.add(problem);
  }

  public void addAll(Collection<Problem> problems) {
    found.addAll(problems);
  }

  public boolean hasErrors() {
    return found.stream().anyMatch(problem -> problem.severity() == Severity.ERROR);
  }

  /** Returns each problem once, by file and position. */
  public List<Problem> sorted() {
    return found.stream().sorted(BY_PLACE).toList();
  }
}
