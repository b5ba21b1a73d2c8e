package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.text.Verbs;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names a link's relation after its column, and knows the reverse of the common ones. */
final class RelationWords {
  private static final Set<String> FILLERS =
      Set.of("id", "ids", "name", "key", "keys", "ref", "slug", "text");
  private static final Set<String> PREPOSITIONS =
      Set.of("from", "to", "into", "by", "of", "in", "on", "at", "for", "with");

  private static final Map<String, String> NOUNS =
      Map.of(
          "required", "requires",
          "requirement", "requires",
          "prerequisite", "requires",
          "ingredient", "needs",
          "input", "consumes",
          "output", "produces");

  private RelationWords() {}

  /** Returns the words of a path in lower case, without those that only say that it is a key. */
  static List<String> words(String path) {
    List<String> words = new ArrayList<>();
    for (String step : path.replaceAll("-type\\b|\\.type$", "").split("[.*$]+")) {
      words.addAll(List.of(Words.title(step).toLowerCase(Locale.ROOT).split(" ")));
    }
    words.removeIf(word -> word.isEmpty() || FILLERS.contains(word));
    return words;
  }

  /** Returns the relation for a column, given the singular words of the kind that it leads to. */
  static String relation(String path, List<String> kind) {
    List<String> words = words(path).stream().distinct().toList();
    List<String> before = new ArrayList<>(words);
    while (!before.isEmpty() && kind.contains(Words.singular(before.get(before.size() - 1)))) {
      before.remove(before.size() - 1);
    }
    if (before.isEmpty()) {
      return "has " + String.join(" ", words.isEmpty() ? kind : words);
    }
    String last = before.get(before.size() - 1);
    String phrase = String.join(" ", before);
    boolean isPhrase = PREPOSITIONS.contains(last) || Verbs.isVerb(phrase) || path.contains(".");
    return NOUNS.getOrDefault(Words.singular(last), isPhrase ? phrase : String.join(" ", words));
  }

  /** Returns how a relation reads from its other end, or null where only its author can tell. */
  static @Nullable String reverse(String relation) {
    if (relation.startsWith("has ")) {
      return relation.substring("has ".length()) + " of";
    }
    return Verbs.reverse(relation);
  }
}
