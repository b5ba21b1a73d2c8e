package com.spawnite.wiki.internal.markdown.scan;

import java.util.List;

/**
 * How a directive is written. Its name starts with two colons if it takes a line of its own, and
 * with one inside a sentence.
 */
public class WidgetSyntax {
  public final String name;
  public final String example;
  public final List<String> options;

  /**
   * Reads the syntax from an example, such as {@code ::tree[tech]{relation=requires}}.
   *
   * @param options one that is empty stands for all that is between the braces
   */
  public WidgetSyntax(String example, String... options) {
    this.name = example.split("[\\[{]", 2)[0];
    this.example = example;
    this.options = List.of(options);
  }

  public boolean isBlock() {
    return name.startsWith("::");
  }

  /** Tells whether it must have a subject in brackets. */
  public boolean needsSubject() {
    return true;
  }
}
