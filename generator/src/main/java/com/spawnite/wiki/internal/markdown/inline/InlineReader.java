package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Lookahead;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of parsing one block's text, which the syntaxes share. */
final class InlineReader {
  final SourceText source;
  final String text;
  final Lookahead lookahead;
  final PageSource page;
  final Map<String, LinkTarget> links;
  final Set<String> footnotes;
  final List<Inline> inlines = new ArrayList<>();
  final Delimiters delimiters = new Delimiters();
  BracketSyntax.@Nullable Opener bracket;

  /** Where the last link ended. A link cannot hold another, so no earlier bracket opens one. */
  int lastLinkEnd;

  /** The last position of a backtick run of each length. It is filled once a run is unmatched. */
  @Nullable Map<Integer, Integer> lastBackticks;

  /** The search for a bare link has already failed up to this position. */
  int noBareLinkUntil;

  private int textStart;
  private int position;

  InlineReader(
      SourceText source, PageSource page, Map<String, LinkTarget> links, Set<String> footnotes) {
    this.source = source;
    this.text = source.text();
    this.lookahead = new Lookahead(text);
    this.page = page;
    this.links = links;
    this.footnotes = footnotes;
  }

  List<Inline> read(InlineGrammar.Syntax[] byTrigger) {
    char[] chars = text.toCharArray();
    int at = 0;
    while (at < chars.length) {
      char c = chars[at];
      InlineGrammar.Syntax syntax = c < byTrigger.length ? byTrigger[c] : null;
      at = syntax != null && syntax.parse(this, at) ? position : at + 1;
    }
    drop(chars.length, chars.length);
    delimiters.pair(null);
    return inlines;
  }

  /** Consumes this range as one inline. The range may start in text that was already passed. */
  boolean take(int start, int end, Inline inline) {
    drop(start, end);
    return inlines.add(inline);
  }

  /** Consumes this range and shows nothing for it. */
  boolean drop(int start, int end) {
    if (start > textStart) {
      inlines.add(new Inline.Text(text.substring(textStart, start)));
    }
    textStart = end;
    position = end;
    return true;
  }

  /** Leaves everything up to here as plain text. */
  boolean pass(int end) {
    position = end;
    return true;
  }

  /** Consumes an address as a link whose label is the address itself. */
  boolean takeLink(int start, int end, String label, String destination) {
    take(
        start, end, new Inline.LinkStart(new LinkTarget(destination), false, source.origin(start)));
    inlines.add(new Inline.Text(label));
    return inlines.add(new Inline.LinkEnd());
  }

  /** Returns where the plain text that no syntax has consumed yet starts. */
  int textStart() {
    return textStart;
  }

  /** Returns the inline that ends exactly here, if any. */
  @Nullable Inline justBefore(int at) {
    return at == textStart && !inlines.isEmpty() ? inlines.get(inlines.size() - 1) : null;
  }

  char at(int index) {
    return Chars.at(text, index);
  }
}
