package com.spawnite.wiki.internal.value;

import com.spawnite.wiki.internal.text.Words;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words that people and spreadsheets write for true and false. */
public final class Truth {
  /** After the English words come those that Excel and LibreOffice save in other languages. */
  private static final Set<String> FALSE =
      Words.set(
          "false no off 0 falsch faux falso fals onwaar falsk falskt usann epätosi fałsz nepravda hamis yanliş yanlış väär ложь хибність неістина ψευδες ψευδής ψευδές");

  private static final Set<String> TRUE =
      Words.set(
          "true yes on 1 wahr vrai verdadero verdadeiro vero cert waar sand sant sann tosi prawda pravda igaz doğru tõene истина істина αληθες αληθής αληθές");

  private Truth() {}

  /** Returns what a word means in any letter case, or null where it is neither. */
  public static @Nullable Boolean of(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    if (FALSE.contains(word)) {
      return false;
    }
    return TRUE.contains(word) ? true : null;
  }
}
