package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.Budget;
import com.spawnite.wiki.internal.expression.Builtin;
import com.spawnite.wiki.internal.expression.Expression;
import com.spawnite.wiki.internal.expression.ExpressionCompiler;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the expressions of one source share. Nothing is set up until the first one is read. */
final class Formulas {
  private final DataFolder folder;
  private final Messages messages;
  private final Budget budget = new Budget();
  private final Entries entries = new Entries();
  private final List<Formula> all = new ArrayList<>();
  private final Tables tables;
  private final Texts texts;
  private @Nullable ExpressionCompiler compiler;
  private @Nullable String missingText;
  private final Function<String, @Nullable String> baseText;

  Formulas(
      DataFolder folder,
      JavaRegistry java,
      String language,
      Function<String, @Nullable String> baseText) {
    this.baseText = baseText;
    this.folder = folder;
    this.messages = GameMessages.read(folder, language);
    this.tables = new Tables(folder, java, budget);
    this.texts =
        new Texts(
            folder.setting("texts"),
            new TextRules(folder.setting("textRules"), budget),
            tables,
            language,
            folder.source().settings().languages().first());
  }

  /** Reads a path, a pattern or an expression, or returns null where there is none. */
  @Nullable Field field(DataNode setting) {
    String written = setting.text();
    return written == null ? null : field(written, setting);
  }

  Field field(String written, DataNode setting) {
    if (!Expression.isIn(written)) {
      return Field.of(written, setting);
    }
    Formula formula = new Formula(written, setting, this);
    all.add(formula);
    return formula;
  }

  List<Field> fields(DataNode setting) {
    return setting.items().stream().map(this::field).filter(Objects::nonNull).toList();
  }

  /** Reads a setting in which a number, true and false stand for themselves. */
  @Nullable Field fieldOrConstant(DataNode setting) {
    Object value = setting.value();
    return value instanceof Number || value instanceof Boolean
        ? new Field.Constant(value)
        : field(setting);
  }

  ExpressionCompiler compiler() {
    if (compiler == null) {
      Map<String, Builtin> functions =
          new HashMap<>(folder.source().imported().functions(wording()));
      functions.put("text", Builtin.ofTexts(List.of("key"), args -> text(args.get(0))));
      functions.put("message", Builtin.ofTexts(List.of("key"), args -> messages.find(args.get(0))));
      functions.put(
          "entry",
          Builtin.ofTexts(List.of("kind", "name"), args -> entries.find(args.get(0), args.get(1))));
      compiler = new ExpressionCompiler(functions, budget, Locale.forLanguageTag(language()));
    }
    return compiler;
  }

  Import.Wording wording() {
    return new Import.Wording(this::text, messages);
  }

  private @Nullable String text(String key) {
    String own = texts.get(key);
    String text = own != null ? own : baseText.apply(key);
    missingText = text == null && missingText == null ? key : missingText;
    return text;
  }

  /** Returns the first key that had no text since the last call, for a hint. */
  @Nullable String takeMissingText() {
    String key = missingText;
    missingText = null;
    return key;
  }

  void reportFailures() {
    all.forEach(Formula::reportFailure);
  }

  DataFolder folder() {
    return folder;
  }

  String language() {
    return messages.language().tag();
  }

  Messages messages() {
    return messages;
  }

  Budget budget() {
    return budget;
  }

  Entries entries() {
    return entries;
  }

  Tables tables() {
    return tables;
  }

  Texts texts() {
    return texts;
  }
}
