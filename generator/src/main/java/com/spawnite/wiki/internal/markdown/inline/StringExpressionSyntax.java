package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.JavaScript;

/** MDX's {@code {" "}}, which formatters write. Any other braces stay text. */
final class StringExpressionSyntax implements InlineSyntax {
  @Override
  public String triggers() {
    return "{";
  }

  @Override
  public boolean parse(InlineReader in, int at) {
    if (in.at(at + 1) != '"' && in.at(at + 1) != '\'') {
      return false;
    }
    int end = JavaScript.expressionEnd(in.lookahead(), at);
    String value = end < 0 ? null : JavaScript.literal(in.text.substring(at + 1, end - 1));
    return value != null && in.take(at, end, new Inline.Text(value));
  }
}
