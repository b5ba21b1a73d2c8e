package com.spawnite.wiki.request;

/** Hears how far a build is. Called from several threads, and often. */
@FunctionalInterface
public interface Progress {
  /**
   * Reports one step.
   *
   * @param stage what the build is doing, in words
   */
  void report(String stage, int done, int total);
}
