package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The first line of an aside, in any of the three ways to write one. */
public final class Aside extends PageBlock {
  /** The syntax of an aside, which decides where its content is in the tree. */
  public enum Form {
    /** Written {@code > [!note]}. The content is the rest of the quote. */
    CALLOUT,
    /** Written {@code :::note}. The content is its later siblings, up to an {@link End}. */
    COLONS,
    /** Written {@code !!! note}. The content is its children. */
    ADMONITION
  }

  /** Whether a reader can fold the aside and, if so, whether it is open at first. */
  public enum Fold {
    NEVER,
    OPEN,
    CLOSED
  }

  public final Form form;
  public final String type;

  /** Null means that the type is shown instead, and empty means no title. */
  public final @Nullable SourceText title;

  public final Fold fold;

  Aside(Form form, String type, @Nullable SourceText title, Fold fold) {
    this.form = form;
    this.type = type;
    this.title = title;
    this.fold = fold;
  }

  /**
   * Returns the style in which a type such as {@code warning} is drawn, or null if it is unknown.
   */
  public static @Nullable String style(String type) {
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

  /** A line of nothing but colons, which ends a {@code :::} aside. */
  public static final class End extends LineBlock {
    End(SourceText text) {
      super(text);
    }
  }
}
