package com.spawnite.wiki.problem;

/**
 * One thing that is wrong with the input.
 *
 * @param code a stable name for this sort of problem, such as {@code broken-link}
 * @param severity how much it matters
 * @param place where it is
 * @param message what is wrong
 * @param hint what to do about it
 */
public record Problem(String code, Severity severity, Place place, String message, String hint) {
  /** Returns {@code file:line:column: warning: message [code]}, and the hint on a second line. */
  @Override
  public String toString() {
    return place + ": " + severity.word() + ": " + message + " [" + code + "]\n  hint: " + hint;
  }
}
