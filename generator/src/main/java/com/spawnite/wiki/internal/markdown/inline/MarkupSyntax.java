package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Comments;
import com.spawnite.wiki.internal.markdown.scan.JavaScript;
import com.spawnite.wiki.internal.markdown.scan.Lookahead;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.markdown.scan.TagScanner;

/** Parses the HTML and the JSX inside a block: tags, comments and string expressions. */
final class MarkupSyntax {

  private MarkupSyntax() {}

  /** Parses the tag of an HTML element or a component. Any other tag stays text. */
  static boolean parseTag(InlineReader in, int at) {
    Lookahead ahead = in.lookahead;
    if (in.page.unsafeHtml()) {
      String closer =
          in.text.startsWith("<!--", at) ? "-->" : TagScanner.declarationCloser(in.text, at);
      int end = closer == null ? -1 : ahead.after(closer, at + 2);
      if (end > 0) {
        return in.take(at, end, new Inline.Verbatim(in.text.substring(at, end)));
      }
    }
    Tag tag =
        TagScanner.scan(
            ahead, at, in.page.isMdx() ? TagScanner.Grammar.JSX : TagScanner.Grammar.COMMONMARK);
    if (tag == null || !TagNames.isMarkup(tag, in.text, in.page)) {
      return false;
    }
    int end = TagNames.elementEnd(tag, ahead);
    return in.take(at, end, new Inline.Markup(tag, in.source, end));
  }

  /** Hides a comment inside a block. */
  static boolean parseComment(InlineReader in, int at) {
    int end = Comments.end(in.lookahead, at, in.page);
    if (end < 0) {
      return in.page.opensLongComment(in.source.origin(at)) && in.drop(at, in.text.length());
    }
    in.page.hide(in.source.origin(at, end));
    return in.drop(at, end);
  }

  /** Parses MDX's {@code {" "}}, which formatters write. Any other braces stay text. */
  static boolean parseString(InlineReader in, int at) {
    if (in.at(at + 1) != '"' && in.at(at + 1) != '\'') {
      return false;
    }
    int end = JavaScript.expressionEnd(in.lookahead, at);
    String value = end < 0 ? null : JavaScript.literal(in.text.substring(at + 1, end - 1));
    return value != null && in.take(at, end, new Inline.Text(value));
  }
}
