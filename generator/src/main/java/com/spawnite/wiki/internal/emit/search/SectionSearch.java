package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Ranks sections by their words, as {@code sections.js} does: in whole numbers, so both agree. */
final class SectionSearch {
  private static final int SECTIONS_PER_PAGE = 2;

  private final Corpus corpus;
  private final TermIndex terms;
  private final int sectionCount;

  SectionSearch(Corpus corpus) {
    this.corpus = corpus;
    this.terms = new TermIndex(corpus);
    this.sectionCount = corpus.firstSection(corpus.documents().size());
  }

  /**
   * Returns the numbers of the best sections: those that have every word, else those that have the
   * most, which must be more than half.
   */
  List<Integer> find(List<Query.Word> words, Predicate<Node> wanted, int limit) {
    int[] scores = new int[sectionCount];
    int[] wordsFound = new int[sectionCount];
    BitSet beyondTitle = new BitSet();
    for (Query.Word word : words) {
      int[] weights = weights(word, beyondTitle);
      int rarity = rarity((int) Arrays.stream(weights).filter(weight -> weight > 0).count());
      for (int section = 0; section < sectionCount; section++) {
        scores[section] += weights[section] * rarity;
        wordsFound[section] += weights[section] > 0 ? 1 : 0;
      }
    }
    List<Integer> found = new ArrayList<>();
    int needed = words.size() / 2 + 1;
    for (int section = 0; section < sectionCount; section++) {
      if (wordsFound[section] >= needed
          && beyondTitle.get(section)
          && wanted.test(corpus.documents().get(corpus.documentOf(section)).node())) {
        if (wordsFound[section] > needed) {
          needed = wordsFound[section];
          found.clear();
        }
        found.add(section);
      }
    }
    found.sort((a, b) -> scores[b] - scores[a]);
    List<Integer> best = new ArrayList<>();
    int[] taken = new int[corpus.documents().size()];
    for (int i = 0; i < found.size() && best.size() < limit; i++) {
      if (taken[corpus.documentOf(found.get(i))]++ < SECTIONS_PER_PAGE) {
        best.add(found.get(i));
      }
    }
    return best;
  }

  private int[] weights(Query.Word word, BitSet beyondTitle) {
    int[] weights = weights(word.whole(), beyondTitle);
    List<int[]> parts = word.parts().stream().map(part -> weights(part, beyondTitle)).toList();
    for (int section = 0; section < sectionCount && !parts.isEmpty(); section++) {
      int least = Integer.MAX_VALUE;
      for (int[] part : parts) {
        least = Math.min(least, part[section]);
      }
      weights[section] = Math.max(weights[section], least / 2);
    }
    return weights;
  }

  private int[] weights(String prefix, BitSet beyondTitle) {
    int[] weights = new int[sectionCount];
    terms.forEachStartingWith(
        prefix,
        (term, postings) -> {
          int factor = term.equals(prefix) ? 3 : 2;
          postings.forEach(
              (section, weight) -> {
                weights[section] = Math.max(weights[section], weight * factor);
                if (weight > TermCollector.TITLE_ONLY) {
                  beyondTitle.set(section);
                }
              });
        });
    return weights;
  }

  /** Returns one more than the binary logarithm of how rare a word is. */
  private int rarity(int sectionsWithWord) {
    return 32 - Integer.numberOfLeadingZeros(sectionCount / Math.max(1, sectionsWithWord));
  }
}
