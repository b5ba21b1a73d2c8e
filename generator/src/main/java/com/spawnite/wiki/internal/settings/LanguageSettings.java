package com.spawnite.wiki.internal.settings;

import com.spawnite.wiki.internal.expression.Expression;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.problem.Place;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code wiki.yml} says of languages.
 *
 * @param first the language that the pages are written in, and that the site's root is in
 * @param declared what {@code languages} lists; empty for a site in one language
 */
public record LanguageSettings(String first, List<String> declared) {
  private static final String HINT = "write a tag such as en, ja or pt-BR";

  static LanguageSettings of(DataNode root) {
    Set<String> declared = new LinkedHashSet<>();
    for (DataNode item : root.get("languages").items()) {
      String tag = tag(item);
      // An unknown language stays in the list, since a bundle does not store the messages that
      // define it.
      if (tag != null && !declared.add(tag)) {
        item.report(Code.DUPLICATE_KEY, tag + " is listed twice", "remove one of the two");
      } else if (tag != null && !isKnown(tag, root)) {
        item.report(
            Code.INVALID_SETTING,
            "there is no language \"" + item.text() + "\"",
            HINT + "; for a language of your own, give its words under messages");
      }
    }
    String lang = tag(root.get("lang"));
    String first = declared.stream().findFirst().orElse(lang == null ? LanguageTags.ENGLISH : lang);
    if (lang != null && !LanguageTags.base(lang).equals(LanguageTags.base(first))) {
      root.get("lang")
          .report(
              Code.UNKNOWN_SETTING,
              "\"lang\" is ignored, since the first of \"languages\" is the site's language",
              "remove lang; to build one language alone, use --lang");
    }
    return new LanguageSettings(first, List.copyOf(declared));
  }

  private static boolean isKnown(String tag, DataNode root) {
    return LanguageTags.isKnown(tag)
        || LanguageTags.best(root.get("messages").object().keySet(), tag) != null;
  }

  private static @Nullable String tag(DataNode setting) {
    String text = setting.text();
    if (text != null && !LanguageTags.isTag(text)) {
      setting.expected(
          "a language tag", text.contains(",") ? "write a list in brackets: [en, de]" : HINT);
      return null;
    }
    return text == null ? null : LanguageTags.normal(text);
  }

  /** Returns the declared language that best matches a tag, or null. */
  public @Nullable String find(String tag) {
    return LanguageTags.best(declared.isEmpty() ? List.of(first) : declared, tag);
  }

  /** Returns the language to build alone when a flag asks for one, or throws a ProblemException. */
  public String asked(String tag) {
    boolean isTag = LanguageTags.isTag(tag);
    String found = isTag ? find(tag) : null;
    if (isTag && declared.isEmpty() && (found != null || LanguageTags.isKnown(tag))) {
      return LanguageTags.normal(tag);
    }
    if (found == null) {
      throw new ProblemException(
          Code.INVALID_SETTING,
          Place.of("wiki.yml"),
          (declared.isEmpty() ? "there is" : "this wiki has") + " no language \"" + tag + "\"",
          declared.isEmpty()
              ? HINT
              : "name one of "
                  + String.join(", ", declared)
                  + ", or add it to languages in wiki.yml");
    }
    return found;
  }

  /** Tells whether a label is written once for each language: {@code {en: Price, de: Preis}}. */
  public static boolean isByLanguage(DataNode label) {
    return label.isObject()
        && !label.object().isEmpty()
        && label.object().keySet().stream().allMatch(LanguageTags::isTag);
  }

  /** Returns a label as it is written for a language, or else for the first that it has. */
  public DataNode pick(DataNode label, String tag) {
    if (!isByLanguage(label)) {
      return label;
    }
    Set<String> tags = label.object().keySet();
    return label.get(
        Stream.of(tag, first)
            .map(wanted -> LanguageTags.best(tags, wanted))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(tags.iterator().next()));
  }

  /** Returns a label in the first language, or null where only a later stage can work it out. */
  public @Nullable String plain(DataNode label) {
    String text = pick(label, first).text();
    return text == null || Expression.isIn(text) ? null : text;
  }
}
