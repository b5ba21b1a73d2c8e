package com.spawnite.wiki.internal.text;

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

  /** The usual region of a language whose code is not also its country's. */
  private static final Map<String, String> REGIONS = Map.of("en", "us", "zh", "cn");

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

  /** Returns text in the case and with the separator of {@link #spellings}. */
  public static String fold(String text) {
    return text.toLowerCase(Locale.ROOT).replace('-', '_');
  }

  /** Returns the spellings that match a tag, best first: de_at, de, de_de, then any de_*. */
  public static List<String> spellings(String tag) {
    String base = base(tag);
    return List.of(fold(tag), base, base + "_" + REGIONS.getOrDefault(base, base), base + "_*");
  }

  /** Returns the one of these tags that best matches another, or null. */
  public static @Nullable String best(Collection<String> tags, String wanted) {
    for (String spelling : spellings(wanted)) {
      for (String tag : tags) {
        if (spelling.endsWith("*") ? base(tag).equals(base(wanted)) : fold(tag).equals(spelling)) {
          return tag;
        }
      }
    }
    return null;
  }
}
