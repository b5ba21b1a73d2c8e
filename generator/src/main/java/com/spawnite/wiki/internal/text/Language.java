package com.spawnite.wiki.internal.text;

import com.spawnite.wiki.internal.concurrent.Lazy;
import java.text.CollationKey;
import java.text.Collator;
import java.text.DecimalFormatSymbols;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The rules of one language: its direction, plurals, numbers and alphabetical order. */
public final class Language {
  private static final Set<String> RIGHT_TO_LEFT =
      Set.of("ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private final String tag;
  private final String base;
  // The JDK's locale data is slow to load, and English needs none of it.
  private final Lazy<DecimalFormatSymbols> symbols;
  private final Lazy<Collator> collator;
  private final Map<String, CollationKey> keys = new ConcurrentHashMap<>();

  public Language(String tag) {
    this.tag = tag;
    this.base = LanguageTags.base(tag);
    Locale locale = Locale.forLanguageTag(tag + "-u-nu-latn");
    this.symbols = new Lazy<>(() -> DecimalFormatSymbols.getInstance(locale));
    this.collator = new Lazy<>(() -> Collator.getInstance(locale));
  }

  public String tag() {
    return tag;
  }

  public boolean isEnglish() {
    return base.equals(LanguageTags.ENGLISH);
  }

  /** Tells whether another tag names this language, in any region. */
  public boolean isSameAs(String other) {
    return tag.equals(other) || base.equals(LanguageTags.base(other));
  }

  /** Returns {@code ltr} or {@code rtl}. */
  public String direction() {
    return RIGHT_TO_LEFT.contains(base) || tag.contains("-Arab") ? "rtl" : "ltr";
  }

  /** Returns what its own speakers call it. */
  public String name(boolean withRegion) {
    Locale locale = Locale.forLanguageTag(tag);
    return Words.capitalize(
        withRegion ? locale.getDisplayName(locale) : locale.getDisplayLanguage(locale));
  }

  /** Returns the name that CLDR gives to the plural form of a count. The JDK has no such call. */
  public String pluralOf(long count) {
    long tens = count % 100;
    boolean endsInOne = count % 10 == 1 && tens != 11;
    boolean endsInFew = count % 10 >= 2 && count % 10 <= 4 && tens / 10 != 1;
    return switch (base) {
      case "id", "ja", "ko", "ms", "th", "vi", "zh" -> "other";
      case "fa", "fr", "hi" -> count <= 1 ? "one" : "other";
      case "pt" -> count == 1 || (count == 0 && !tag.equals("pt-PT")) ? "one" : "other";
      case "be", "ru", "uk" -> endsInOne ? "one" : endsInFew ? "few" : "many";
      case "bs", "hr", "sr" -> endsInOne ? "one" : endsInFew ? "few" : "other";
      case "pl" -> count == 1 ? "one" : endsInFew ? "few" : "many";
      case "cs", "sk" -> count == 1 ? "one" : count >= 2 && count <= 4 ? "few" : "other";
      case "he" -> count == 1 ? "one" : count == 2 ? "two" : "other";
      case "ar" ->
          count <= 2
              ? List.of("zero", "one", "two").get((int) count)
              : tens >= 11 ? "many" : tens >= 3 ? "few" : "other";
      default -> count == 1 ? "one" : "other";
    };
  }

  /** Returns a count with its thousands set apart. */
  public String number(long count) {
    String english = Words.number(count);
    return isEnglish() ? english : english.replace(',', symbols.get().getGroupingSeparator());
  }

  /**
   * Returns a number of the data with the language's decimal sign, and with its digits as they are.
   */
  public String decimal(String number) {
    return isEnglish() ? number : number.replace('.', symbols.get().getDecimalSeparator());
  }

  /** Returns the order of titles, in which {@code Level 2} comes before {@code Level 10}. */
  public Comparator<String> order() {
    return isEnglish()
        ? Words.NATURAL_ORDER
        : Comparator.<String, CollationKey>comparing(
                title -> keys.computeIfAbsent(title, this::keyOf))
            .thenComparing(Words.NATURAL_ORDER);
  }

  private CollationKey keyOf(String title) {
    // With its length before it, a longer number sorts after a shorter one.
    String counted =
        DIGITS.matcher(title).replaceAll(run -> Math.min(9, run.group().length()) + run.group());
    return collator.get().getCollationKey(counted);
  }
}
