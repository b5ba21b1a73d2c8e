package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Ranks sections by their words, as {@code sections.js} does: in whole numbers, so both agree. */
final class SectionSearch {
  private static final int SECTIONS_PER_PAGE = 2;

  private final Corpus corpus;
  private final TermIndex terms;
  private final int sectionCount;

  /**
   * The numbers of the sections found, the best first.
   *
   * @param hasEveryWord whether one section, with its page's title, matches every word
   * @param isWellSpelt whether it does, and the words are the wiki's own
   */
  record Ranking(List<Integer> sections, boolean hasEveryWord, boolean isWellSpelt) {}

  SectionSearch(Corpus corpus) {
    this.corpus = corpus;
    this.terms = new TermIndex(corpus);
    this.sectionCount = corpus.firstSection(corpus.documents().size());
  }

  /**
   * Finds the sections that have every word, else those that have the most, which must be more than
   * half. The best two of each page come before the rest.
   */
  Ranking find(List<Query.Word> words, Predicate<Node> wanted) {
    int[] scores = new int[sectionCount];
    int[] wordsFound = new int[sectionCount];
    BitSet beyondTitle = new BitSet();
    boolean areKnown = true;
    for (int i = 0; i < words.size(); i++) {
      Query.Word word = words.get(i);
      int[] weights = weights(word.whole(), word.forms(), beyondTitle);
      // The last word may be half typed.
      areKnown &= i == words.size() - 1 ? count(weights) > 0 : isTerm(word);
      addParts(word, weights, beyondTitle);
      int rarity = rarity(count(weights));
      for (int section = 0; section < sectionCount; section++) {
        scores[section] += weights[section] * rarity;
        wordsFound[section] += weights[section] > 0 ? 1 : 0;
      }
    }
    List<Integer> found = new ArrayList<>();
    int needed = words.size() / 2 + 1;
    boolean hasEveryWord = false;
    for (int section = 0; section < sectionCount; section++) {
      if (wordsFound[section] < needed
          || !wanted.test(corpus.documents().get(corpus.documentOf(section)).node())) {
        continue;
      }
      hasEveryWord |= wordsFound[section] == words.size();
      if (beyondTitle.get(section)) {
        if (wordsFound[section] > needed) {
          needed = wordsFound[section];
          found.clear();
        }
        found.add(section);
      }
    }
    found.sort((a, b) -> scores[b] - scores[a]);
    return new Ranking(spread(found), hasEveryWord, hasEveryWord && areKnown);
  }

  private List<Integer> spread(List<Integer> sections) {
    List<Integer> best = new ArrayList<>();
    List<Integer> rest = new ArrayList<>();
    int[] taken = new int[corpus.documents().size()];
    for (int section : sections) {
      (taken[corpus.documentOf(section)]++ < SECTIONS_PER_PAGE ? best : rest).add(section);
    }
    best.addAll(rest);
    return best;
  }

  private boolean isTerm(Query.Word word) {
    return terms.postings(word.whole()) != null
        || word.forms().stream().anyMatch(form -> terms.postings(form) != null);
  }

  /** A word is also found by all its parts, at half the weight. */
  private void addParts(Query.Word word, int[] weights, BitSet beyondTitle) {
    List<int[]> parts =
        word.parts().stream().map(part -> weights(part, List.of(), beyondTitle)).toList();
    for (int section = 0; section < sectionCount && !parts.isEmpty(); section++) {
      int least = Integer.MAX_VALUE;
      for (int[] part : parts) {
        least = Math.min(least, part[section]);
      }
      weights[section] = Math.max(weights[section], least / 2);
    }
  }

  private int[] weights(String prefix, List<String> forms, BitSet beyondTitle) {
    int[] weights = new int[sectionCount];
    BiConsumer<String, Postings> add =
        (term, postings) -> {
          int factor = term.equals(prefix) ? 3 : 2;
          postings.forEach(
              (section, weight) -> {
                weights[section] = Math.max(weights[section], weight * factor);
                if (weight > TermCollector.TITLE_ONLY) {
                  beyondTitle.set(section);
                }
              });
        };
    terms.forEachStartingWith(prefix, add);
    for (String form : forms) {
      Postings postings = terms.postings(form);
      if (postings != null) {
        add.accept(form, postings);
      }
    }
    return weights;
  }

  private static int count(int[] weights) {
    return (int) Arrays.stream(weights).filter(weight -> weight > 0).count();
  }

  /** Returns one more than the binary logarithm of how rare a word is. */
  private int rarity(int sectionsWithWord) {
    return 32 - Integer.numberOfLeadingZeros(sectionCount / Math.max(1, sectionsWithWord));
  }
}
