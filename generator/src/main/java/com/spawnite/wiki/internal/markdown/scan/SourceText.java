package com.spawnite.wiki.internal.markdown.scan;

import java.util.Arrays;

/** A block's own text, without the markers of the blocks around it, and where it came from. */
public final class SourceText {
  private final String text;
  // For each piece, its position in the joined text and then its position in the source.
  private final int[] pieces;
  private final int count;
  private final int shift;

  private SourceText(String text, int[] pieces, int count, int shift) {
    this.text = text;
    this.pieces = pieces;
    this.count = count;
    this.shift = shift;
  }

  /** Returns one stretch of the source, without the white space around it. */
  public static SourceText of(String source, int start, int end) {
    int last = Chars.trimEnd(source, start, end);
    int first = last == start ? start : Chars.skipWhitespace(source, start);
    return new SourceText(source.substring(first, last), new int[] {0, first}, 1, 0);
  }

  public String text() {
    return text;
  }

  public boolean isEmpty() {
    return text.isEmpty();
  }

  /** Returns a part of this excerpt, without the white space around it. */
  public SourceText part(int start, int end) {
    int last = Chars.trimEnd(text, start, end);
    int first = last == start ? start : Chars.skipWhitespace(text, start);
    return new SourceText(text.substring(first, last), pieces, count, shift + first);
  }

  public SourceText from(int start) {
    return part(start, text.length());
  }

  /** Returns the position in the page's source of a position in this text. */
  public int origin(int index) {
    int wanted = index + shift;
    int low = 0;
    int high = count - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (pieces[2 * middle] <= wanted) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return pieces[2 * low + 1] + wanted - pieces[2 * low];
  }

  public Range origin(int start, int end) {
    return start >= end ? Range.NONE : new Range(origin(start), origin(end - 1) + 1);
  }

  /** Joins stretches of the source. */
  public static final class Builder {
    private final String source;
    private final StringBuilder text = new StringBuilder();
    private int[] pieces = new int[8];
    private int count;

    public Builder(String source) {
      this.source = source;
    }

    public void add(int start, int end) {
      if (2 * count == pieces.length) {
        pieces = Arrays.copyOf(pieces, pieces.length * 2);
      }
      pieces[2 * count] = text.length();
      pieces[2 * count++ + 1] = start;
      text.append(source.substring(start, end));
    }

    public SourceText build() {
      return new SourceText(text.toString(), pieces, count, 0);
    }
  }
}
