package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.path.SourcePath;
import org.jspecify.annotations.Nullable;

/**
 * An entry's body, as its data file has it: {@code markdown}, {@code text} or {@code bbcode}.
 *
 * @param doc its comment in Java source, in place of a text
 */
public record BodyText(String text, String format, SourcePath file, @Nullable Doc doc) {
  public static BodyText of(Doc doc, SourcePath file) {
    return new BodyText("", "javadoc", file, doc);
  }
}
