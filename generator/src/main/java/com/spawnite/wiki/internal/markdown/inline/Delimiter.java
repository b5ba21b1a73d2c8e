package com.spawnite.wiki.internal.markdown.inline;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of marks. It closes some elements, shows the marks left over, and opens others. */
public final class Delimiter implements Inline {
  final char mark;
  final int length;
  final int at;
  final boolean canOpen;
  final boolean canClose;
  int left;
  int closes;
  @Nullable Delimiter previous;
  @Nullable Delimiter next;
  private @Nullable List<String> opens;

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
    return opens == null ? List.of() : opens;
  }

  void open(String element) {
    if (opens == null) {
      opens = new ArrayList<>(2);
    }
    opens.add(element);
  }
}
