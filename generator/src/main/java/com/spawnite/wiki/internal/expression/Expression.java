package com.spawnite.wiki.internal.expression;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled text with {@code {{ … }}} in it. */
public final class Expression {
  private final Term term;
  private final Set<List<String>> paths;
  private final Budget budget;

  /** A compiled part of an expression. It may give a {@code BigDecimal} or a lazy object. */
  interface Term {
    @Nullable Object value(LazyObject scope);
  }

  Expression(Term term, Set<List<String>> paths, Budget budget) {
    this.term = term;
    this.paths = paths;
    this.budget = budget;
  }

  public static boolean isIn(String text) {
    return text.contains("{{");
  }

  /** Returns the keys that it reads from its scope, each with those that it reads inside it. */
  public Set<List<String>> paths() {
    return paths;
  }

  /** Returns its plain value, or null for nothing. Throws an {@link ExpressionException}. */
  public @Nullable Object evaluate(LazyObject scope) {
    try {
      Object value = Operands.plain(term.value(scope));
      budget.spendOn(value);
      return value;
    } catch (StackOverflowError e) {
      throw ExpressionException.pastLimit("it nests too deep", "split it into steps under set");
    }
  }
}
