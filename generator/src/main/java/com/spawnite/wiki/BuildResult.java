package com.spawnite.wiki;

import com.spawnite.wiki.problem.Problem;
import java.util.List;

/** How a build or a bundling went. */
public final class BuildResult {
  private final boolean succeeded;
  private final List<Problem> problems;
  private final int entries;
  private final int pages;
  private final int filesWritten;

  BuildResult(boolean succeeded, List<Problem> problems, int entries, int pages, int filesWritten) {
    this.succeeded = succeeded;
    this.problems = List.copyOf(problems);
    this.entries = entries;
    this.pages = pages;
    this.filesWritten = filesWritten;
  }

  /** Tells whether the output is now up to date. Bad input leaves the last good output. */
  public boolean succeeded() {
    return succeeded;
  }

  /** Returns the errors and warnings, by file and position. */
  public List<Problem> problems() {
    return problems;
  }

  /** Returns how many entries the wiki has. */
  public int entries() {
    return entries;
  }

  /** Returns how many Markdown pages the wiki has. */
  public int pages() {
    return pages;
  }

  /** Returns how many files were new or different. */
  public int filesWritten() {
    return filesWritten;
  }
}
