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

  /** A word, which is found whole or else by all its {@code camelCase} parts. */
  record Word(String whole, List<String> parts) {}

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
                words.add(new Word(term, new ArrayList<>()));
              } else if (cut == Tokenizer.Cut.PART) {
                words.get(words.size() - 1).parts().add(term);
              }
            });
    return new Query(
        text, kind.isEmpty() ? null : kind, words.subList(0, Math.min(words.size(), MOST_WORDS)));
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
