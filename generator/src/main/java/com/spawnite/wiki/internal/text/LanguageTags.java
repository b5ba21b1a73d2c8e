package com.spawnite.wiki.internal.text;

import com.ibm.icu.util.LocaleMatcher;
import com.ibm.icu.util.ULocale;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and matches language tags, also as games write them: {@code de_de}, {@code pt_BR}. */
public final class LanguageTags {
  public static final String ENGLISH = "en";

  private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,8}");

  /** Tags that games use for a script, where the standard reads a country. */
  private static final Map<String, String> SCRIPTS = Map.of("sr_cs", "sr-Latn", "sr_sp", "sr-Cyrl");

  private LanguageTags() {}

  public static boolean isTag(String text) {
    return TAG.matcher(text).matches();
  }

  /** Tells whether a tag starts with the code of a language that exists. */
  public static boolean isKnown(String tag) {
    String code = base(tag);
    return List.of(Locale.getISOLanguages()).contains(code)
        || (code.length() == 3
            && !Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH).equals(code));
  }

  /** Returns a tag as BCP 47 spells it: {@code pt-BR}, {@code zh-Hant}. */
  public static String normal(String tag) {
    StringJoiner parts = new StringJoiner("-");
    for (String part : tag.toLowerCase(Locale.ROOT).replace('_', '-').split("-", -1)) {
      int length = parts.length() == 0 ? 0 : part.length();
      parts.add(
          length == 2
              ? part.toUpperCase(Locale.ROOT)
              : length == 4 ? Words.capitalize(part) : part);
    }
    return parts.toString();
  }

  /** Returns the language without its region or script. */
  public static String base(String tag) {
    String folded = fold(tag);
    int end = folded.indexOf('_');
    return end < 0 ? folded : folded.substring(0, end);
  }

  /** Returns text in lower case, and with an underscore for each hyphen. */
  public static String fold(String text) {
    return text.toLowerCase(Locale.ROOT).replace('-', '_');
  }

  /**
   * Returns the one of these tags that best matches another, in its language and its script, or
   * null.
   */
  public static @Nullable String best(Collection<String> tags, String wanted) {
    // English needs nothing of ICU, which is slow to load.
    boolean isEnglish = base(wanted).equals(ENGLISH);
    for (String spelling :
        isEnglish ? List.of(fold(wanted), ENGLISH, "en_us") : List.of(fold(wanted))) {
      for (String tag : tags) {
        if (fold(tag).equals(spelling)) {
          return tag;
        }
      }
    }
    List<String> near =
        tags.stream().filter(tag -> isTag(tag) && language(tag).equals(language(wanted))).toList();
    if (isEnglish || near.isEmpty()) {
      return near.stream().findFirst().orElse(null);
    }
    LocaleMatcher matcher =
        LocaleMatcher.builder()
            .setSupportedULocales(near.stream().map(LanguageTags::locale).toList())
            .setNoDefaultLocale()
            .build();
    int index = matcher.getBestMatchResult(locale(wanted)).getSupportedIndex();
    return index < 0 ? null : near.get(index);
  }

  /** The JDK knows the former codes, such as iw for he. Norwegian is written under two. */
  private static String language(String tag) {
    String code = Locale.forLanguageTag(base(tag)).getLanguage();
    return code.equals("nb") ? "no" : code;
  }

  private static ULocale locale(String tag) {
    return ULocale.forLanguageTag(SCRIPTS.getOrDefault(fold(tag), normal(tag)));
  }
}
