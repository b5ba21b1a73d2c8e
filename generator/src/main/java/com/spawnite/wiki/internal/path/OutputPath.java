package com.spawnite.wiki.internal.path;

import org.jspecify.annotations.Nullable;

/** A file of the built site, from the site's root, with {@code /} between its names. */
public record OutputPath(String value) implements Comparable<OutputPath> {
  public static final OutputPath HOME = new OutputPath("index.html");

  /** Returns the address of this file from the site's root. */
  public String url() {
    return Percent.encodePath(value);
  }

  /** Returns the way from this file's folder up to the site's root: empty, or {@code ../../}. */
  public String toRoot() {
    return upFrom(0);
  }

  /** Returns the relative address by which this page links to another file. */
  public String linkTo(OutputPath target) {
    int shared = 0;
    int length = Math.min(value.length(), target.value.length());
    for (int i = 0; i < length && value.charAt(i) == target.value.charAt(i); i++) {
      if (value.charAt(i) == '/') {
        shared = i + 1;
      }
    }
    return upFrom(shared) + Percent.encodePath(target.value.substring(shared));
  }

  /** Returns the relative address of a place in another file. */
  public String linkTo(OutputPath target, @Nullable String anchor) {
    return linkTo(target) + Percent.fragment(anchor);
  }

  /**
   * Returns the file beside this one that has another extension, such as a page's Markdown twin.
   */
  public OutputPath withExtension(String extension) {
    return new OutputPath(value.substring(0, value.lastIndexOf('.') + 1) + extension);
  }

  private String upFrom(int start) {
    int depth = 0;
    for (int slash = value.indexOf('/', start); slash >= 0; slash = value.indexOf('/', slash + 1)) {
      depth++;
    }
    return "../".repeat(depth);
  }

  @Override
  public int compareTo(OutputPath other) {
    return value.compareTo(other.value);
  }

  @Override
  public String toString() {
    return value;
  }
}
