package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The {@code [label]: destination "title"} lines at the start of paragraphs. */
public final class LinkDefinitions {
  /** The first definition of each label, by {@link LinkSyntax#key}. */
  public final Map<String, LinkTarget> targets = new HashMap<>();

  public final List<Written> written = new ArrayList<>();

  /** Where in the page a definition stands, and where its destination does. */
  public record Written(Range whole, Range destination) {}

  /** Adds the definitions that a paragraph starts with, and returns the text after them. */
  SourceText take(SourceText paragraph) {
    int at = 0;
    for (int end = one(paragraph, at); end >= 0; end = one(paragraph, at)) {
      at = Chars.skipWhitespace(paragraph.text(), end);
    }
    return paragraph.from(at);
  }

  private int one(SourceText in, int at) {
    String text = in.text();
    int colon = LinkSyntax.labelEnd(text, at);
    if (colon < 0 || Chars.at(text, colon) != ':') {
      return -1;
    }
    String key = LinkSyntax.key(text, at + 1, colon - 1);
    int start = Chars.skipWhitespace(text, colon + 1);
    int end = LinkSyntax.destinationEnd(text, start);
    if (key.isEmpty() || end <= start) {
      return -1;
    }
    int titleStart = Chars.skipWhitespace(text, end);
    int titleEnd = titleStart > end ? LinkSyntax.titleEnd(text, titleStart) : -1;
    if (titleEnd >= 0 && !Chars.endsLine(text, titleEnd)) {
      titleEnd = -1;
    }
    if (titleEnd < 0 && !Chars.endsLine(text, end)) {
      return -1;
    }
    LinkTarget target = LinkSyntax.target(in, start, end, titleStart, titleEnd);
    targets.putIfAbsent(key, target);
    written.add(new Written(in.origin(at, Math.max(end, titleEnd)), target.written()));
    return Math.max(end, titleEnd);
  }
}
