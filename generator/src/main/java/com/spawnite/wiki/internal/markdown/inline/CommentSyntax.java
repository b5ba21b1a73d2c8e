package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Comments;

/** A comment inside a block. */
record CommentSyntax(String triggers) implements InlineSyntax {
  @Override
  public boolean parse(InlineReader in, int at) {
    int end = Comments.end(in.lookahead(), at, in.page);
    if (end < 0) {
      return in.page.opensLongComment(in.excerpt.origin(at)) && in.drop(at, in.text.length());
    }
    in.page.hide(in.excerpt.origin(at, end));
    return in.drop(at, end);
  }
}
