package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.Expression;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.settings.LanguageSettings;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads the labels of {@code wiki.yml}, each of which may be text, text by language, or an
 * expression.
 */
final class LabelReader {
  private final Formulas formulas;
  private final LanguageSettings languages;
  private final Messages messages;
  private final Map<String, String> relationNames;
  private final Map<String, String> relationLabels = new TreeMap<>();

  /**
   * Makes a reader.
   *
   * @param relationNames the value in the first language of each expression that names a relation;
   *     the reader of that language fills it
   */
  LabelReader(Formulas formulas, Map<String, String> relationNames) {
    this.formulas = formulas;
    this.languages = formulas.folder().source().settings().languages();
    this.relationNames = relationNames;
    this.messages =
        new Messages(formulas.messages().language(), formulas.texts().labels())
            .with(formulas.messages().own());
  }

  Labels read() {
    DataFolder folder = formulas.folder();
    DataNode kinds = folder.setting("kinds");
    DataNode pairs = folder.setting("relations");
    return new Labels(
        messages,
        text(folder.setting("title")),
        text(folder.setting("description")),
        kinds.with(kinds.map(kind -> kind.map(this::inKind))),
        pairs.with(pairs.map(this::relation)).textsByKey(),
        relationLabels);
  }

  private @Nullable Object inKind(DataNode setting) {
    return switch (setting.key()) {
      case "title", "plural", "description" -> label(setting);
      case "template" -> languages.pick(setting, formulas.language()).value();
      case "properties" -> setting.map(this::property);
      case "links" ->
          setting.isList() || LinkRule.areNamed(setting) ? setting.map(this::link) : link(setting);
      default -> setting.value();
    };
  }

  private @Nullable Object property(DataNode declared) {
    return declared.isObject() && !LanguageSettings.isByLanguage(declared)
        ? declared.map(
            part ->
                List.of("label", "unit", "group").contains(part.key())
                    ? label(part)
                    : part.key().equals("values") ? part.map(this::label) : part.value())
        : label(declared);
  }

  private @Nullable Object link(DataNode rule) {
    return rule.map(part -> part.key().equals("relation") ? relation(part) : part.value());
  }

  /** Returns a relation's name, by which columns, trees and addresses know it in any language. */
  private @Nullable Object relation(DataNode written) {
    if (!(label(written) instanceof String label)) {
      return written.value();
    }
    String name = languages.plain(written);
    if (name == null) {
      name = relationNames.computeIfAbsent(String.valueOf(written.value()), expression -> label);
    }
    if (!name.equals(label)) {
      relationLabels.put(Labels.relationKey(name), Words.capitalize(label));
    }
    return name;
  }

  private @Nullable String text(DataNode written) {
    return written.with(label(written)).text();
  }

  private @Nullable Object label(DataNode written) {
    String language = formulas.language();
    DataNode own = languages.pick(written, language);
    if (LanguageSettings.isByLanguage(written)
        && languages.declared().contains(language)
        && LanguageTags.best(written.object().keySet(), language) == null) {
      written.report(
          Code.MISSING_TRANSLATION,
          "this label has no text in " + language,
          "add " + language + ": to it",
          language);
    }
    if (!(own.value() instanceof String text)) {
      return own.value();
    }
    // A bundle stores its labels as they are shown.
    if (!Expression.isIn(text) || !formulas.folder().source().isEditable()) {
      return written.isObject() ? text : messages.label(text);
    }
    Row none = new Row(own.with(Map.of()), new SourcePath(own.place().file()), null, 0, false);
    Field field = formulas.field(text, own);
    String value = Values.text(field.value(none));
    field.reportIfNeverFound(List.of(none));
    return value;
  }
}
