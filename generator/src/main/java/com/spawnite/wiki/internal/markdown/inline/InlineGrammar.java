package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Dialect;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The inline syntaxes of one dialect, in the order in which they are tried. Immutable. */
public final class InlineGrammar {
  private final InlineSyntax[][] byTrigger = new InlineSyntax[128][];

  public InlineGrammar(Dialect dialect) {
    if (dialect != Dialect.COMMONMARK) {
      add(new CommentSyntax(dialect == Dialect.MDX ? "<%{" : "<%"));
      add(new WikiLinkSyntax());
      add(new FootnoteSyntax());
      add(new ValueSyntax());
      add(new MisplacedDirectiveSyntax());
      add(new BareLinkSyntax());
      add(new DelimiterSyntax("~="));
    }
    if (dialect == Dialect.MDX) {
      add(new StringExpressionSyntax());
    }
    add(new EscapeSyntax());
    add(new CodeSpanSyntax());
    add(new DelimiterSyntax("*_"));
    add(new BracketSyntax());
    add(new AutolinkSyntax());
    add(new TagSyntax());
  }

  /**
   * Parses one block's text.
   *
   * @param links the page's link definitions
   * @param footnotes the labels of its footnotes
   */
  public List<Inline> parse(
      SourceText text, PageSource page, Map<String, LinkTarget> links, Set<String> footnotes) {
    return new InlineReader(text, page, links, footnotes).read(byTrigger);
  }

  private void add(InlineSyntax syntax) {
    String triggers = syntax.triggers();
    for (int i = 0; i < triggers.length(); i++) {
      InlineSyntax[] before = byTrigger[triggers.charAt(i)];
      InlineSyntax[] after =
          before == null ? new InlineSyntax[1] : Arrays.copyOf(before, before.length + 1);
      after[after.length - 1] = syntax;
      byTrigger[triggers.charAt(i)] = after;
    }
  }
}
