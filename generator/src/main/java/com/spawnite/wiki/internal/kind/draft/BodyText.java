package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.path.SourcePath;

/** An entry's body, as its data file has it: {@code markdown}, {@code text} or {@code bbcode}. */
public record BodyText(String text, String format, SourcePath file) {}
