package com.spawnite.wiki.internal.markdown.inline;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run such as {@code **}. It closes some elements, shows its unused marks and opens others. */
public final class Delimiter implements Inline {
  final char mark;
  final int length;
  final int at;
  final boolean canOpen;
  final boolean canClose;
  final List<String> opens = new ArrayList<>();
  int left;
  int closes;
  @Nullable Delimiter previous;
  @Nullable Delimiter next;

  Delimiter(char mark, int length, int at, boolean canOpen, boolean canClose) {
    this.mark = mark;
    this.length = length;
    this.at = at;
    this.canOpen = canOpen;
    this.canClose = canClose;
    this.left = length;
  }

  /** Returns its position in the page. */
  public int at() {
    return at;
  }

  /** Returns how many elements it closes. */
  public int closes() {
    return closes;
  }

  /** Returns the marks that found no partner. */
  public String text() {
    return left == 0 ? "" : String.valueOf(mark).repeat(left);
  }

  /** Returns the names of the elements that it opens, the innermost first. */
  public List<String> opens() {
    return opens;
  }
}
