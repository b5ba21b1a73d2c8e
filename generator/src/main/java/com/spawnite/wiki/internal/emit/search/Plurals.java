package com.spawnite.wiki.internal.emit.search;

import java.util.ArrayList;
import java.util.List;

/** English's regular plurals, as in {@code words.js}. */
final class Plurals {
  private static final int SHORTEST = 3;

  /** An ending, and what takes its place. A plural that only adds letters is found as a prefix. */
  private static final List<List<String>> ENDINGS =
      List.of(
          List.of("s", ""),
          List.of("ses", "s"),
          List.of("xes", "x"),
          List.of("hes", "h"),
          List.of("oes", "o"),
          List.of("ies", "y"),
          List.of("ves", "f"),
          List.of("ves", "fe"),
          List.of("y", "ies"),
          List.of("f", "ves"),
          List.of("fe", "ves"));

  private Plurals() {}

  /** Returns what a folded word may be in the other number. Most of these are in no text. */
  static List<String> otherForms(String word) {
    List<String> forms = new ArrayList<>();
    for (List<String> ending : ENDINGS) {
      if (word.endsWith(ending.get(0)) && !word.endsWith("ss")) {
        String form = word.substring(0, word.length() - ending.get(0).length()) + ending.get(1);
        if (Math.min(word.length(), form.length()) >= SHORTEST) {
          forms.add(form);
        }
      }
    }
    return forms;
  }
}
