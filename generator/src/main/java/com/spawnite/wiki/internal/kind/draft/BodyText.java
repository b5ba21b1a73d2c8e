package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;

/**
 * An entry's body, as its data file has it.
 *
 * @param format one of {@link #FORMATS}
 */
public record BodyText(String text, String format, SourcePath file) {
  public static final List<String> FORMATS = List.of("markdown", "text", "bbcode");
}
