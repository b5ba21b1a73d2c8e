package com.spawnite.wiki.internal.expression;

/** Says why an expression cannot be parsed, or has no value for one record. */
public final class ExpressionException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String hint;
  private final boolean isPastLimit;
  private int line;

  public ExpressionException(String message, String hint) {
    this(message, hint, false);
  }

  private ExpressionException(String message, String hint, boolean isPastLimit) {
    // It may be thrown for every record, and its stack is never shown.
    super(message, null, false, false);
    this.hint = hint;
    this.isPastLimit = isPastLimit;
  }

  public static ExpressionException pastLimit(String message, String hint) {
    return new ExpressionException(message, hint, true);
  }

  public String hint() {
    return hint;
  }

  /** Tells whether it passed a limit, which takes too long to try on further records. */
  public boolean isPastLimit() {
    return isPastLimit;
  }

  /** Returns the line of the template on which it arose, or 0. */
  public int line() {
    return line;
  }

  /** Notes the line, unless a tag further inside has. */
  ExpressionException on(int outerLine) {
    line = line == 0 ? outerLine : line;
    return this;
  }
}
