package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.LanguageTags;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A path that names its language: {@code wiki/de/item/potion.md} or {@code wiki/item/potion.de.md}.
 *
 * @param original the same path without the language
 */
public record TranslatedPath(String language, SourcePath original) {
  /** Returns null where a path names none of the languages that its source declares. */
  public static @Nullable TranslatedPath of(Source source, SourcePath file) {
    List<String> declared = source.settings().languages().declared();
    return declared.isEmpty() ? null : of(source, file, name -> isLanguage(name, declared));
  }

  /** Returns null where no name in the place of a language passes the test. */
  public static @Nullable TranslatedPath of(
      Source source, SourcePath file, Predicate<String> isLanguage) {
    SourcePath top = topOf(source, file);
    String[] inside = file.isUnder(top) ? file.within(top).value().split("/", 2) : new String[0];
    if (inside.length == 2 && isLanguage.test(inside[0])) {
      return new TranslatedPath(LanguageTags.normal(inside[0]), top.child(inside[1]));
    }
    int dot = file.stem().lastIndexOf('.');
    String ending = file.stem().substring(dot + 1);
    if (dot <= 0 || !file.isMarkdown() || !isLanguage.test(ending)) {
      return null;
    }
    String name =
        file.fileName().substring(0, dot) + file.fileName().substring(file.stem().length());
    return new TranslatedPath(LanguageTags.normal(ending), file.parent().child(name));
  }

  /** Returns where the translation of a page is usually written. */
  public static SourcePath file(Source source, SourcePath original, String language) {
    SourcePath top = topOf(source, original);
    return top.child(language).child(original.within(top).value());
  }

  /** An engine's own site may have guides beside its manual. */
  private static SourcePath topOf(Source source, SourcePath file) {
    return file.isUnder(source.pagesFolder()) ? source.pagesFolder() : Content.WIKI;
  }

  /**
   * Accepts a declared language in any real region, so {@code de-AT} counts and {@code de-luxe}
   * does not.
   */
  private static boolean isLanguage(String name, List<String> declared) {
    if (declared.contains(name)) {
      return true;
    }
    if (!LanguageTags.isTag(name) || LanguageTags.best(declared, name) == null) {
      return false;
    }
    String tag = LanguageTags.normal(name);
    String rest = tag.substring(LanguageTags.base(tag).length()).replaceFirst("^-Han[st]|^-", "");
    return declared.contains(tag)
        || rest.isEmpty()
        || List.of(Locale.getISOCountries()).contains(rest);
  }
}
