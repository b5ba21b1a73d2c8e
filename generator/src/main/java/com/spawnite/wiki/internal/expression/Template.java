package com.spawnite.wiki.internal.expression;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A compiled text with expressions and the tags {@code if}, {@code for} and {@code set}. */
public final class Template {
  /** How much more work each rendering allows, as the size of a data file that allows as much. */
  private static final int ALLOWED_BYTES = 2_000;

  private final Statement body;
  private final Budget budget;

  /** Receives what a template prints. */
  public interface Output {
    /** Takes the template's own text, which is markup. */
    void markup(String text);

    /** Takes a plain value, which must stay text. */
    void value(@Nullable Object value);
  }

  interface Statement {
    void run(Run run);
  }

  Template(Statement body, Budget budget) {
    this.body = body;
    this.budget = budget;
  }

  /** Renders it, or throws an {@link ExpressionException}. Only one thread may do so at a time. */
  public void render(Map<String, @Nullable Object> variables, Output out) {
    budget.allowFor(ALLOWED_BYTES);
    body.run(new Run(new HashMap<>(variables), out));
  }

  /** The variables and the output of one rendering. */
  final class Run implements LazyObject {
    final Map<String, @Nullable Object> variables;
    private final Output out;
    private long printed;

    private Run(Map<String, @Nullable Object> variables, Output out) {
      this.variables = variables;
      this.out = out;
    }

    void print(@Nullable Object value, boolean isMarkup) {
      printed += value instanceof String text ? text.length() : 1;
      if (printed > Budget.LONGEST_TEXT) {
        budget.spendOnText(printed);
      }
      budget.spendOn(value);
      if (isMarkup) {
        out.markup(Operands.text(value));
      } else {
        out.value(value);
      }
    }

    @Override
    public @Nullable Object get(String key) {
      return variables.get(key);
    }

    @Override
    public Map<String, @Nullable Object> whole() {
      return variables;
    }
  }
}
