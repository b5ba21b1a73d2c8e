package com.spawnite.wiki.internal.problem;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
  private final Map<List<Object>, Set<Problem>> byCause = new ConcurrentHashMap<>();

  private final Set<String> tolerated = ConcurrentHashMap.newKeySet();

  public void add(Code code, Place place, String message, String hint) {
    add(code.at(place, message, hint));
  }

  public void add(Problem problem) {
    found.add(
        tolerated.contains(problem.code())
            ? changed(problem, Severity.WARNING, problem.place(), problem.message())
            : problem);
  }

  /** Makes warnings of the errors with this code that come from now on. */
  public void tolerate(Code code) {
    tolerated.add(code.id());
  }

  /** Adds a problem that many places may have. Those of one code and cause are reported as one. */
  public void add(Problem problem, Object cause) {
    byCause
        .computeIfAbsent(List.of(problem.code(), cause), key -> ConcurrentHashMap.newKeySet())
        .add(problem);
  }

  public void addAll(Collection<Problem> problems) {
    problems.forEach(this::add);
  }

  public boolean hasErrors() {
    return all().anyMatch(problem -> problem.severity() == Severity.ERROR);
  }

  /** Returns each problem once, by file and position. */
  public List<Problem> sorted() {
    return all().distinct().sorted(BY_PLACE).toList();
  }

  private Stream<Problem> all() {
    return Stream.concat(found.stream(), byCause.values().stream().flatMap(Problems::counted));
  }

  private static Stream<Problem> counted(Set<Problem> alike) {
    int more = alike.size() - 1;
    String count = more == 0 ? "" : "; " + Words.count(more, "more place") + " like this";
    return alike.stream().min(BY_PLACE).stream()
        .map(first -> changed(first, first.severity(), first.place(), first.message() + count));
  }

  /** Returns what some work gives, or else notes the problem that stopped it and returns null. */
  public <T> @Nullable T attempt(Supplier<@Nullable T> work) {
    try {
      return work.get();
    } catch (ProblemException e) {
      add(e.problem());
      return null;
    }
  }

  /** Does some work, and notes the problem that stops it, if one does. */
  public void attemptTo(Runnable work) {
    try {
      work.run();
    } catch (ProblemException e) {
      add(e.problem());
    }
  }

  public static Problem moved(Problem problem, Place place) {
    return changed(problem, problem.severity(), place, problem.message());
  }

  private static Problem changed(Problem problem, Severity severity, Place place, String message) {
    return new Problem(problem.code(), severity, place, message, problem.hint());
  }
}
