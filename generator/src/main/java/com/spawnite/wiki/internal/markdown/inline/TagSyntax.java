package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Declarations;
import com.spawnite.wiki.internal.markdown.scan.Lookahead;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.markdown.scan.TagScanner;

/** A tag of HTML or of a component. Any other stays text. */
final class TagSyntax implements InlineSyntax {
  @Override
  public String triggers() {
    return "<";
  }

  @Override
  public boolean parse(InlineReader in, int at) {
    Lookahead ahead = in.lookahead();
    if (in.page.unsafeHtml()) {
      String closer = in.text.startsWith("<!--", at) ? "-->" : Declarations.closer(in.text, at);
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
    return in.take(at, end, new Inline.Markup(tag, in.excerpt, end));
  }
}
