package com.spawnite.wiki.internal.serve;

import com.spawnite.wiki.internal.output.ProblemJson;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells tabs what has changed since the revision that each of them shows. */
final class ChangeFeed {
  private static final int CHANGES_KEPT = 1000;
  private static final int PROBLEMS_SENT = 50;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

  /** Lets a tab notice that the server was started again. */
  private final String run = UUID.randomUUID().toString();

  private final Deque<Change> changes = new ArrayDeque<>();
  private List<Problem> problems = List.of();
  private long revision;

  private record Change(long revision, String path, FileChange.Type type) {}

  String run() {
    return run;
  }

  synchronized long revision() {
    return revision;
  }

  /** Starts a new revision unless nothing is new, and tells whether it did. */
  synchronized boolean publish(Map<String, FileChange.Type> files, List<Problem> newProblems) {
    if (revision > 0 && files.isEmpty() && newProblems.equals(problems)) {
      return false;
    }
    revision++;
    problems = newProblems;
    files.forEach((path, type) -> changes.add(new Change(revision, path, type)));
    while (changes.size() > CHANGES_KEPT) {
      changes.remove();
    }
    notifyAll();
    return true;
  }

  /** Starts a new revision that names no file, so that tabs only fetch their pages again. */
  synchronized void advance() {
    revision++;
    notifyAll();
  }

  /** Waits for a while for the revision to be another than this one. */
  synchronized void awaitOtherThan(long shown) {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    while (revision == shown && deadline - System.nanoTime() > 0) {
      try {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      } catch (InterruptedException closing) {
        Thread.currentThread().interrupt();
        return;
      }
    }
  }

  synchronized String jsonSince(long shown) {
    List<Map<String, String>> files = new ArrayList<>();
    Map<String, Long> lastSaved = new HashMap<>();
    for (Change change : changes) {
      lastSaved.put(change.path(), change.revision());
      if (change.revision() > shown) {
        String type = change.type().name().toLowerCase(Locale.ROOT);
        files.add(Map.of("path", change.path(), "change", type));
      }
    }
    // An author looks first for the problems of what they have just saved.
    Comparator<Problem> order =
        Comparator.comparing(Problem::severity)
            .thenComparingLong(problem -> -lastSaved.getOrDefault(problem.place().file(), 0L));
    Stream<Problem> sent = problems.stream().sorted(order).limit(PROBLEMS_SENT);
    Map<String, @Nullable Object> json =
        Plain.whole("run", run, "revision", revision, "files", files);
    Plain.adding(json, "errors", count(Severity.ERROR), "warnings", count(Severity.WARNING));
    json.put("problems", sent.map(ChangeFeed::json).toList());
    return Json.compact(json);
  }

  private long count(Severity severity) {
    return problems.stream().filter(problem -> problem.severity() == severity).count();
  }

  private static Map<String, Object> json(Problem problem) {
    return Plain.adding(ProblemJson.write(problem), "place", problem.place().toString());
  }
}
