package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNullElse;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads {@code messages}, with which a game changes the site's own words or adds a language. */
public final class GameMessages {
  /** Messages that a game may have for its own kinds, labels, relations and links' values. */
  private static final Pattern OPEN_KEY = Pattern.compile("(kind|label|relation|related)\\..+");

  private static final Pattern VALUE = Pattern.compile("\\{\\d}");

  private GameMessages() {}

  public static Messages read(DataFolder folder, String language) {
    LanguageSettings languages = folder.source().settings().languages();
    DataNode root = folder.source().settings().written().reportingTo(folder.problems());
    Messages english = Messages.ENGLISH.with(ofPreset(folder, LanguageTags.ENGLISH));
    Map<String, String> texts = new HashMap<>();
    Map<String, DataNode> byLanguage = new LinkedHashMap<>();
    for (DataNode field : root.get("messages").fields()) {
      if (LanguageTags.isTag(field.key()) && Messages.ENGLISH.find(field.key()) == null) {
        byLanguage.put(field.key(), field);
        if (!languages.declared().isEmpty() && languages.find(field.key()) == null) {
          field.report(
              Code.UNKNOWN_SETTING,
              "\""
                  + field.key()
                  + "\" is not one of the site's languages, so its messages are ignored",
              "correct the tag, or add it to languages");
        }
      } else if (!LanguageSettings.isByLanguage(field)) {
        add(field.key(), field, english, texts);
      } else if (LanguageTags.best(field.object().keySet(), language) != null) {
        add(field.key(), languages.pick(field, language), english, texts);
      }
    }
    DataNode own = byLanguage.get(LanguageTags.best(byLanguage.keySet(), language));
    if (own != null) {
      read(own, folder).fields().forEach(field -> add(field.key(), field, english, texts));
    }
    Messages messages =
        Messages.of(language)
            .with(ofPreset(folder, LanguageTags.ENGLISH))
            .with(ofPreset(folder, language))
            .with(texts);
    List<String> missing = messages.missing();
    if (!missing.isEmpty() && languages.declared().contains(language)) {
      (own != null ? own : root.get("languages"))
          .report(
              Code.MISSING_TRANSLATION,
              "%s of the site's own words are shown in English, for lack of them in %s: %s"
                  .formatted(missing.size(), language, Words.firstFew(missing)),
              "give them under messages: " + language + ": in wiki.yml");
    }
    return messages;
  }

  /** Returns a language's messages, which are written in place or in a file. */
  private static DataNode read(DataNode language, DataFolder folder) {
    if (!(language.value() instanceof String written)) {
      return language;
    }
    SourcePath file = SourcePath.ROOT.resolve(written);
    if (file != null && folder.source().files().isFile(file)) {
      return folder.read(file);
    }
    language.report(
        Code.MISSING_FILE,
        "there is no file \"" + written + "\"",
        "give its path from the folder of wiki.yml");
    return language.with(null);
  }

  private static void add(String key, DataNode value, Messages english, Map<String, String> texts) {
    if (value.isObject()) {
      value.fields().forEach(field -> add(key + "." + field.key(), field, english, texts));
      return;
    }
    String text = value.text();
    String general = key.replaceFirst("\\.(zero|two|few|many)$", ".one");
    if (english.find(general) == null && !OPEN_KEY.matcher(key).matches()) {
      value.report(
          Code.UNKNOWN_SETTING,
          "the site has no message \"" + key + "\"",
          new Nearest(english.own().keySet())
              .hint(
                  key,
                  "the keys are those of en.properties, as the manual's page on languages says"));
    } else if (text != null
        && VALUE
            .matcher(text)
            .results()
            .anyMatch(found -> !english.getOrElse(general, "").contains(found.group()))) {
      value.report(
          Code.UNKNOWN_SETTING,
          "\"" + key + "\" is ignored, since it asks for a value that the message does not have",
          "in English it is \"" + english.getOrElse(general, "") + "\"");
    } else if (text != null) {
      texts.put(key.startsWith(Messages.LABEL) ? key.toLowerCase(Locale.ROOT) : key, text);
    }
  }

  /** Returns the messages that the game's preset brings for a language. */
  private static Map<String, String> ofPreset(DataFolder folder, String language) {
    if (!(folder.source().files() instanceof PresetTree preset)) {
      return Map.of();
    }
    SourcePath file =
        preset
            .folder()
            .child(
                "messages/"
                    + requireNonNullElse(LanguageTags.best(Messages.LANGUAGES, language), language)
                    + ".properties");
    return preset.isFile(file) ? folder.read(file).textsByKey() : Map.of();
  }
}
