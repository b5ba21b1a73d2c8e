package com.spawnite.wiki.internal.markdown.scan;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The looks that an aside can have, by the names that other tools give them. */
public final class AsideKinds {
  private AsideKinds() {}

  /** Returns the look for a type such as {@code warning}, or null for an unknown one. */
  public static @Nullable String of(String type) {
    return switch (type.toLowerCase(Locale.ROOT)) {
      case "note", "info", "abstract", "summary", "tldr", "todo", "seealso", "details" -> "note";
      case "tip", "hint" -> "tip";
      case "caution", "warning", "warn", "attention" -> "caution";
      case "danger", "error", "failure", "fail", "missing", "bug" -> "danger";
      case "important" -> "important";
      case "success", "check", "done" -> "success";
      case "question", "help", "faq" -> "question";
      case "example" -> "example";
      case "quote", "cite" -> "quote";
      default -> null;
    };
  }
}
