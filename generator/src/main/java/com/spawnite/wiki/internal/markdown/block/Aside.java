package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.SourceText;
import org.jspecify.annotations.Nullable;

/** The first line of an aside, in any of the three ways to write one. */
public final class Aside extends PageBlock {
  /** Where its content is. */
  public enum Form {
    /** {@code > [!note]}: the rest of the quote that it is first in. */
    CALLOUT,
    /** {@code :::note}: its siblings, up to an {@link End}. */
    COLONS,
    /** {@code !!! note}: its children. */
    ADMONITION
  }

  /** Whether a reader can fold it, and how it starts. */
  public enum Fold {
    NEVER,
    OPEN,
    CLOSED
  }

  private final Form form;
  private final String type;
  private final @Nullable SourceText title;
  private final Fold fold;

  Aside(Form form, String type, @Nullable SourceText title, Fold fold) {
    this.form = form;
    this.type = type;
    this.title = title;
    this.fold = fold;
  }

  public Form form() {
    return form;
  }

  public String type() {
    return type;
  }

  /** Returns its title: null where its type is to stand in, and empty where it is to have none. */
  public @Nullable SourceText title() {
    return title;
  }

  public Fold fold() {
    return fold;
  }

  /** A line of colons alone. */
  public static final class End extends PageBlock {
    private final SourceText text;

    End(SourceText text) {
      this.text = text;
    }

    public SourceText text() {
      return text;
    }
  }
}
