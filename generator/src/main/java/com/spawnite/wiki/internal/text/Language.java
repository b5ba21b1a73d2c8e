package com.spawnite.wiki.internal.text;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import com.spawnite.wiki.internal.concurrent.Lazy;
import java.text.DecimalFormatSymbols;
import java.util.Comparator;
import java.util.Locale;

/**
 * The rules of one language: its direction, plurals, numbers and alphabetical order. ICU is slow to
 * load, and English needs none of it.
 */
public final class Language {

  private final String tag;
  private final String base;

  private final Lazy<DecimalFormatSymbols> symbols;
  private final Lazy<Comparator<Object>> collator;

  public Language(String tag) {
    this.tag = tag;
    this.base = LanguageTags.base(tag);
    Locale locale = Locale.forLanguageTag(tag + "-u-nu-latn");
    this.symbols = new Lazy<>(() -> DecimalFormatSymbols.getInstance(locale));
    this.collator =
        new Lazy<>(() -> Collator.getInstance(ULocale.forLanguageTag(tag + "-u-kn")).freeze());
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
    return !isEnglish() && ULocale.forLanguageTag(tag).isRightToLeft() ? "rtl" : "ltr";
  }

  /** Returns what its own speakers call it. */
  public String name(boolean withRegion) {
    Locale locale = Locale.forLanguageTag(tag);
    return Words.capitalize(
        withRegion ? locale.getDisplayName(locale) : locale.getDisplayLanguage(locale));
  }

  /** Returns the name that CLDR gives to the plural form of a count. */
  public String pluralOf(long count) {
    if (isEnglish()) {
      return count == 1 ? "one" : "other";
    }
    return PluralRules.forLocale(ULocale.forLanguageTag(tag)).select((double) count);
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
        : Comparator.<String, Object>comparing(title -> title, collator.get())
            .thenComparing(Words.NATURAL_ORDER);
  }
}
