package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Lookahead;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of parsing one block's text, which the syntaxes share. */
final class InlineReader {
  final SourceText excerpt;
  final String text;
  final PageSource page;
  final Map<String, LinkTarget> links;
  final Set<String> footnotes;
  final List<Inline> inlines = new ArrayList<>();
  final Delimiters delimiters = new Delimiters();
  BracketSyntax.@Nullable Opener bracket;

  /** Where the last link ended. A link cannot hold another, so no earlier bracket opens one. */
  int lastLinkEnd;

  /** The last position of a run of backticks of each length, once one has found no partner. */
  @Nullable Map<Integer, Integer> lastBackticks;

  /** Up to where a bare link has been looked for in vain. */
  int noBareLinkUntil;

  private @Nullable Lookahead lookahead;
  private int textStart;
  private int position;

  InlineReader(
      SourceText excerpt, PageSource page, Map<String, LinkTarget> links, Set<String> footnotes) {
    this.excerpt = excerpt;
    this.text = excerpt.text();
    this.page = page;
    this.links = links;
    this.footnotes = footnotes;
  }

  List<Inline> read(InlineSyntax[][] byTrigger) {
    char[] chars = text.toCharArray();
    int at = 0;
    while (at < chars.length) {
      char c = chars[at];
      at = c < byTrigger.length && byTrigger[c] != null ? tryEach(byTrigger[c], at) : at + 1;
    }
    drop(chars.length, chars.length);
    delimiters.pair(null);
    return inlines;
  }

  private int tryEach(InlineSyntax[] syntaxes, int at) {
    for (InlineSyntax syntax : syntaxes) {
      if (syntax.parse(this, at)) {
        return position;
      }
    }
    return at + 1;
  }

  /** Takes this stretch as one inline. It may start in the text that has been passed. */
  boolean take(int start, int end, Inline inline) {
    drop(start, end);
    return inlines.add(inline);
  }

  /** Takes this stretch and shows nothing for it. */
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

  /** Takes an address that is its own label. */
  boolean takeLink(int start, int end, String label, String destination) {
    LinkTarget target = new LinkTarget(destination, null, Range.NONE);
    take(start, end, new Inline.LinkStart(target, false, excerpt.origin(start)));
    inlines.add(new Inline.Text(label));
    return inlines.add(new Inline.LinkEnd());
  }

  /** Returns where the plain text that has been passed starts. */
  int textStart() {
    return textStart;
  }

  boolean followsValue(int at) {
    return at == textStart
        && !inlines.isEmpty()
        && inlines.get(inlines.size() - 1) instanceof Inline.Value;
  }

  char at(int index) {
    return Chars.at(text, index);
  }

  Lookahead lookahead() {
    if (lookahead == null) {
      lookahead = new Lookahead(text);
    }
    return lookahead;
  }
}
