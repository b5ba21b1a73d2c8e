package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Dialect;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The immutable list of a dialect's inline syntaxes, in the order in which they are tried. */
public final class InlineGrammar {
  private final Syntax[] byTrigger = new Syntax[128];

  /** One inline syntax. It returns false, and consumes nothing, if it does not match here. */
  interface Syntax {
    boolean parse(InlineReader in, int at);
  }

  public InlineGrammar(Dialect dialect) {
    if (dialect != Dialect.COMMONMARK) {
      add("<{", UnsupportedSyntax::report);
      add(dialect == Dialect.MDX ? "<%{" : "<%", MarkupSyntax::parseComment);
      add("[!", WikiLinkSyntax::parse);
      add("[", BracketSyntax::parseFootnote);
      add(":", DirectiveSyntax::parse);
      add(":.@", BareLinkSyntax::parse);
      add(":", Emoji::parse);
      add("$", MathSyntax::parse);
      add("{", AttributeList::parse);
      add("^", InlineFootnote::parse);
      add("~=", DelimiterSyntax::parse);
    }
    if (dialect == Dialect.MDX) {
      add("{", MarkupSyntax::parseString);
    }
    add("\\&\n", EscapeSyntax::parse);
    add("`", CodeSpanSyntax::parse);
    add("*_", DelimiterSyntax::parse);
    add("[!]", BracketSyntax::parse);
    add("<", AutolinkSyntax::parse);
    add("<", MarkupSyntax::parseTag);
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

  /** Has the syntax tried at each trigger character, after the syntaxes that were added earlier. */
  private void add(String triggers, Syntax syntax) {
    for (int i = 0; i < triggers.length(); i++) {
      char c = triggers.charAt(i);
      Syntax earlier = byTrigger[c];
      byTrigger[c] =
          earlier == null ? syntax : (in, at) -> earlier.parse(in, at) || syntax.parse(in, at);
    }
  }
}
