package com.spawnite.wiki.internal.markdown.scan;

import java.util.HashMap;
import java.util.Map;

/**
 * Searches forward in one text, in linear time overall. Each of many unclosed openers would scan to
 * the end, so this class caches search results and limits the total length of other scans.
 */
public final class Lookahead {
  private static final int PASSES = 16;
  private static final int SHORT_SCAN = 128;

  private final String text;
  private final Map<String, Answer> answers = new HashMap<>();
  private long allowance;

  private record Answer(int from, int found) {}

  public Lookahead(String text) {
    this.text = text;
    this.allowance = (long) PASSES * text.length();
  }

  public String text() {
    return text;
  }

  /** Returns the next position of a marker that starts with punctuation, in any case, or -1. */
  public int find(String marker, int from) {
    Answer known = answers.get(marker);
    if (known != null && known.from <= from && (known.found < 0 || from <= known.found)) {
      return known.found;
    }
    int found = text.indexOf(marker.charAt(0), from);
    while (found >= 0 && !text.regionMatches(true, found, marker, 0, marker.length())) {
      found = text.indexOf(marker.charAt(0), found + 1);
    }
    answers.put(marker, new Answer(from, found));
    return found;
  }

  /** Returns the position just past the next marker, or -1. */
  public int after(String marker, int from) {
    int found = find(marker, from);
    return found < 0 ? -1 : found + marker.length();
  }

  /** Returns how far a scan from here may go. */
  int limit(int from) {
    return allowance > 0 ? text.length() : Math.min(text.length(), from + SHORT_SCAN);
  }

  void spend(int characters) {
    allowance -= characters;
  }
}
