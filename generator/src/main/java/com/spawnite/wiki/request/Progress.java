package com.spawnite.wiki.request;

/** Receives a build's progress. It is called often, and from several threads. */
@FunctionalInterface
public interface Progress {
  /**
   * Reports one step.
   *
   * @param stage what the build is doing, in words
   */
  void report(String stage, int done, int total);
}
