package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import org.jspecify.annotations.Nullable;

/** Parses what is written in single square brackets: links, images and footnote references. */
final class BracketSyntax {
  /**
   * A bracket that is still open.
   *
   * @param label where the text after it starts
   * @param index its place among the inlines, where it is text until it is closed as a link
   */
  record Opener(
      int label,
      int index,
      boolean image,
      int depth,
      @Nullable Delimiter below,
      @Nullable Opener outer) {}

  private BracketSyntax() {}

  static boolean parse(InlineReader in, int at) {
    char c = in.at(at);
    if (c == ']') {
      return close(in, at);
    }
    boolean image = c == '!';
    // In "Done![^1]" the mark ends the sentence.
    if (image && (in.at(at + 1) != '[' || footnoteEnd(in, at + 1) > 0)) {
      return false;
    }
    int depth = in.bracket == null ? 1 : in.bracket.depth + 1;
    if (in.page.isTooDeep(depth, in.source.origin(at), "brackets")) {
      return false;
    }
    int label = at + (image ? 2 : 1);
    in.take(at, label, new Inline.Text(image ? "![" : "["));
    in.bracket =
        new Opener(label, in.inlines.size() - 1, image, depth, in.delimiters.last(), in.bracket);
    return true;
  }

  private static boolean close(InlineReader in, int at) {
    Opener opener = in.bracket;
    if (opener == null) {
      return false;
    }
    in.bracket = opener.outer;
    return (opener.image || opener.label > in.lastLinkEnd)
        && (closeInline(in, opener, at) || closeReference(in, opener, at));
  }

  private static boolean closeInline(InlineReader in, Opener opener, int at) {
    if (in.at(at + 1) != '(') {
      return false;
    }
    String text = in.text;
    int start = Chars.skipWhitespace(text, at + 2);
    int end = LinkSyntax.destinationEnd(text, start);
    if (end < 0) {
      return false;
    }
    int titleStart = Chars.skipWhitespace(text, end);
    int titleEnd = titleStart > end ? LinkSyntax.titleEnd(text, titleStart) : -1;
    int close = titleEnd < 0 ? titleStart : Chars.skipWhitespace(text, titleEnd);
    if (in.at(close) != ')') {
      return false;
    }
    LinkTarget target = LinkSyntax.target(in.source, start, end, titleStart, titleEnd);
    return link(in, opener, at, close + 1, target);
  }

  private static boolean closeReference(InlineReader in, Opener opener, int at) {
    if (in.links.isEmpty()) {
      return false;
    }
    int end = LinkSyntax.labelEnd(in.text, at + 1);
    boolean isFull = end > at + 3;
    String key = LinkSyntax.key(in.text, isFull ? at + 2 : opener.label, isFull ? end - 1 : at);
    LinkTarget target = in.links.get(key);
    return target != null && link(in, opener, at, Math.max(end, at + 1), target);
  }

  private static boolean link(InlineReader in, Opener opener, int at, int end, LinkTarget target) {
    int origin = in.source.origin(opener.label - (opener.image ? 2 : 1));
    in.inlines.set(opener.index, new Inline.LinkStart(target, opener.image, origin));
    in.delimiters.pair(opener.below);
    if (!opener.image) {
      in.lastLinkEnd = end;
    }
    return in.take(at, end, new Inline.LinkEnd());
  }

  /** Parses {@code [^label]}. As on GitHub, it stays text if the page has no such footnote. */
  static boolean parseFootnote(InlineReader in, int at) {
    int end = footnoteEnd(in, at);
    return end > 0
        && in.take(
            at, end, new Inline.FootnoteReference(footnoteKey(in, at, end), in.source.origin(at)));
  }

  private static int footnoteEnd(InlineReader in, int at) {
    int end = LinkSyntax.footnoteEnd(in.text, at);
    return end > 0 && in.footnotes.contains(footnoteKey(in, at, end)) ? end : -1;
  }

  private static String footnoteKey(InlineReader in, int at, int end) {
    return LinkSyntax.key(in.text, at + 2, end - 1);
  }
}
