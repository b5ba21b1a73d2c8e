package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a reader typed.
 *
 * @param text what is left without {@code kind:…}
 * @param kind what {@code kind:…} names, in folded letters and digits
 */
record Query(String text, @Nullable String kind, List<Word> words) {
  private static final Pattern KIND = Pattern.compile("(?i)(?<![^ ])kind:([^ ]*)");
  private static final int MOST_WORDS = 16;

  /**
   * A word, which is found whole or else by all its {@code camelCase} parts.
   *
   * @param forms terms that stand for it: its singular or plural, or it and a neighbour as one word
   */
  record Word(String whole, List<String> parts, List<String> forms) {}

  static Query parse(String typed) {
    Matcher filter = KIND.matcher(spaced(Words.composed(typed)));
    String kind = filter.find() ? Folding.squeeze(filter.group(1)) : "";
    String text = spaced(filter.replaceAll(""));
    List<Word> words = new ArrayList<>();
    new Tokenizer()
        .scan(
            text,
            (chars, length, start, end, cut) -> {
              String term = new String(chars, 0, length);
              if (cut == Tokenizer.Cut.WORD) {
                words.add(new Word(term, new ArrayList<>(), Plurals.otherForms(term)));
              } else if (cut == Tokenizer.Cut.PART) {
                words.get(words.size() - 1).parts().add(term);
              }
            });
    List<Word> kept = words.subList(0, Math.min(words.size(), MOST_WORDS));
    for (int i = 1; i < kept.size(); i++) {
      join(kept.get(i - 1), kept.get(i));
    }
    return new Query(text, kind.isEmpty() ? null : kind, kept);
  }

  /** Lets {@code lock pick} find lockpick, but not {@code 1 2} find 12. */
  private static void join(Word first, Word second) {
    int letter = second.whole().codePointAt(0);
    if (Character.isLetter(letter) && !Folding.isDense(letter)) {
      String joined = first.whole() + second.whole();
      for (Word word : List.of(first, second)) {
        word.forms().add(joined);
        word.forms().addAll(Plurals.otherForms(joined));
      }
    }
  }

  /** Returns the kinds that it is narrowed to: those that it names, else those that it begins. */
  List<KindNode> narrow(List<KindNode> kinds) {
    String wanted = kind;
    if (wanted == null) {
      return kinds;
    }
    List<KindNode> named = new ArrayList<>();
    List<KindNode> begun = new ArrayList<>();
    for (KindNode candidate : kinds) {
      String name = Folding.squeeze(candidate.name());
      if (name.equals(wanted) || Folding.squeeze(candidate.title()).equals(wanted)) {
        named.add(candidate);
      } else if (name.startsWith(wanted)) {
        begun.add(candidate);
      }
    }
    return named.isEmpty() ? begun : named;
  }

  static String spaced(String text) {
    return text.replaceAll("[\\t-\\r \\u00a0\\u3000]+", " ").trim();
  }
}
