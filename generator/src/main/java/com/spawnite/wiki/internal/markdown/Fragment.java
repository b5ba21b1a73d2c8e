package com.spawnite.wiki.internal.markdown;

import java.util.List;

/** Finished text, with holes for what only the whole wiki can say. */
public record Fragment(List<Part> parts) {
  public static final Fragment EMPTY = new Fragment(List.of());

  public boolean isEmpty() {
    return parts.isEmpty();
  }

  /** Text or a hole. */
  public sealed interface Part permits Text, Hole {}

  /** Text that is written out as it is: safe HTML, or Markdown in {@link Page#markdown}. */
  public record Text(String text) implements Part {}
}
