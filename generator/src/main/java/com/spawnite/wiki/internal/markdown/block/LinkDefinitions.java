package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Excerpt;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import java.util.Map;

/** The {@code [label]: destination "title"} lines at the start of a paragraph. */
final class LinkDefinitions {
  private LinkDefinitions() {}

  /** Adds the definitions to the map, and returns the text after them. */
  static Excerpt take(Excerpt paragraph, Map<String, LinkTarget> links) {
    int at = 0;
    for (int end = one(paragraph, at, links); end >= 0; end = one(paragraph, at, links)) {
      at = Chars.skipWhitespace(paragraph.text(), end);
    }
    return paragraph.from(at);
  }

  private static int one(Excerpt in, int at, Map<String, LinkTarget> links) {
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
    links.putIfAbsent(key, LinkSyntax.target(in, start, end, titleStart, titleEnd));
    return Math.max(end, titleEnd);
  }
}
