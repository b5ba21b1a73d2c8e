package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * Picks the stretch of a section that shows most of a query's words, as {@code excerpt.js} does.
 */
final class Snippet {
  private static final int BEFORE = 40;
  private static final int LENGTH = 180;
  private static final int SLACK = 20;
  private static final int MOST_HITS = 200;

  private record Hit(int start, int end, int word) {}

  private Snippet() {}

  static String of(String section, List<Query.Word> words) {
    String text = Query.spaced(Words.composed(section));
    List<Hit> hits = hits(text, words);
    int first = 0;
    long most = 0;
    for (Hit hit : hits) {
      long shown =
          hits.stream()
              .filter(
                  other ->
                      other.start() >= hit.start() && other.end() <= hit.start() + LENGTH - BEFORE)
              .map(Hit::word)
              .distinct()
              .count();
      if (shown > most) {
        most = shown;
        first = hit.start();
      }
    }
    int start = boundary(text, Math.min(first - BEFORE, text.length() - LENGTH));
    int end = boundary(text, start + LENGTH);
    return (start > 0 ? "…" : "") + text.substring(start, end) + (end < text.length() ? "…" : "");
  }

  private static List<Hit> hits(String text, List<Query.Word> words) {
    List<Hit> hits = new ArrayList<>();
    new Tokenizer()
        .scan(
            text,
            (chars, length, start, end, cut) -> {
              String term = new String(chars, 0, length);
              for (int i = 0; i < words.size() && hits.size() < MOST_HITS; i++) {
                Query.Word word = words.get(i);
                boolean matches =
                    term.startsWith(word.whole())
                        || word.parts().stream().anyMatch(term::startsWith)
                        || word.forms().contains(term);
                if (matches && !(cut == Tokenizer.Cut.JOINED && hasHitFrom(hits, start, i))) {
                  hits.add(new Hit(start, end, i));
                }
              }
            });
    return hits;
  }

  private static boolean hasHitFrom(List<Hit> hits, int start, int word) {
    return hits.stream().anyMatch(hit -> hit.word() == word && hit.start() >= start);
  }

  /** Moves a cut on to the start of a word, or at least out of a surrogate pair. */
  private static int boundary(String text, int at) {
    if (at <= 0 || at >= text.length()) {
      return at <= 0 ? 0 : text.length();
    }
    int space = text.indexOf(' ', at - 1);
    if (space >= 0 && space < at + SLACK) {
      return space + 1;
    }
    return Character.isLowSurrogate(text.charAt(at)) ? at + 1 : at;
  }
}
