package com.spawnite.wiki.internal.markdown.scan;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A block's text without the markers of the blocks around it, mapped to its place in the page. */
public final class SourceText {
  private final String text;
  private final NavigableMap<Integer, Integer> offsets;
  private final int shift;

  /**
   * Creates a text that starts {@code shift} characters into the joined pieces.
   *
   * @param offsets for the start of each piece, what to add to get its position in the source
   */
  private SourceText(String text, NavigableMap<Integer, Integer> offsets, int shift) {
    this.text = text;
    this.offsets = offsets;
    this.shift = shift;
  }

  /** Returns one range of the source, without the white space around it. */
  public static SourceText of(String source, int start, int end) {
    return new SourceText(source, Collections.emptyNavigableMap(), 0).part(start, end);
  }

  public String text() {
    return text;
  }

  public boolean isEmpty() {
    return text.isEmpty();
  }

  /** Returns a part of this text, without the white space around it. */
  public SourceText part(int start, int end) {
    int last = Chars.trimEnd(text, start, end);
    int first = last == start ? start : Chars.skipWhitespace(text, start);
    return new SourceText(text.substring(first, last), offsets, shift + first);
  }

  public SourceText from(int start) {
    return part(start, text.length());
  }

  /** Returns the position in the page's source of a position in this text. */
  public int origin(int index) {
    Map.Entry<Integer, Integer> piece = offsets.floorEntry(index + shift);
    return index + shift + (piece == null ? 0 : piece.getValue());
  }

  public Range origin(int start, int end) {
    return start >= end ? Range.NONE : new Range(origin(start), origin(end - 1) + 1);
  }

  /** Joins ranges of the source. */
  public static final class Builder {
    private final String source;
    private final StringBuilder text = new StringBuilder();
    private final NavigableMap<Integer, Integer> offsets = new TreeMap<>();

    public Builder(String source) {
      this.source = source;
    }

    public void add(int start, int end) {
      offsets.put(text.length(), start - text.length());
      text.append(source.substring(start, end));
    }

    public SourceText build() {
      return new SourceText(text.toString(), offsets, 0);
    }
  }
}
