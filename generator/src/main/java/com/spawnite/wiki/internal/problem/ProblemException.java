package com.spawnite.wiki.internal.problem;

import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;

/** Stops the work on a file or a run. A caller that can carry on collects its problem. */
public final class ProblemException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Problem problem;

  public ProblemException(Code code, Place place, String message, String hint) {
    super(message, null, false, false);
    this.problem = code.at(place, message, hint);
  }

  public ProblemException(Problem problem) {
    super(problem.message(), null, false, false);
    this.problem = problem;
  }

  public Problem problem() {
    return problem;
  }
}
