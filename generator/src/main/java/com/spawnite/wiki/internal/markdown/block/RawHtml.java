package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Lookahead;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.markdown.scan.TagScanner;
import com.vladsch.flexmark.parser.block.BlockContinue;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An HTML block. Under the allow-list, a tag that is not HTML starts none and stays text. */
public final class RawHtml extends PageBlock {
  private static final String BLANK_LINE = "";
  private static final Set<String> VERBATIM = Set.of("pre", "script", "style", "textarea");

  private final SourceText.Builder lines;

  private RawHtml(String source) {
    lines = new SourceText.Builder(source);
  }

  public SourceText text() {
    return lines.build();
  }

  static @Nullable BlockStart tryStart(Line line) {
    String closer = closer(line);
    if (closer == null) {
      return null;
    }
    int indented = line.state().getLineStart() + line.state().getIndex();
    return line.open(new Parser(new RawHtml(line.text()), line.page(), closer), indented);
  }

  /** Returns the text that ends the block starting on this line, or null if no block starts. */
  private static @Nullable String closer(Line line) {
    String text = line.text();
    int at = line.start();
    if (text.startsWith("<!--", at)) {
      return "-->";
    }
    PageSource page = line.page();
    String declaration = TagScanner.declarationCloser(text, at);
    if (declaration != null) {
      return page.unsafeHtml() ? declaration : null;
    }
    boolean closing = Chars.at(text, at + 1) == '/';
    int nameStart = at + (closing ? 2 : 1);
    int nameEnd = Chars.skipWord(text, nameStart, "-");
    String name = text.substring(nameStart, nameEnd);
    if (!page.unsafeHtml() && !TagNames.isHtml(name)) {
      return null;
    }
    String lower = name.toLowerCase(Locale.ROOT);
    boolean whole = Chars.isWhitespace(Chars.at(text, nameEnd)) || text.charAt(nameEnd) == '>';
    if (whole && !closing && VERBATIM.contains(lower)) {
      // Without its closing tag it would take the rest of the page with it.
      return page.unsafeHtml() || page.closes(name) ? "</" + lower + ">" : null;
    }
    if (TagNames.startsHtmlBlock(lower) && (whole || text.startsWith("/>", nameEnd))) {
      return BLANK_LINE;
    }
    if (line.state().getActiveBlockParser().isParagraphParser()) {
      return null;
    }
    Tag tag = TagScanner.scan(page.lookahead(), at, TagScanner.Grammar.COMMONMARK);
    return tag != null && tag.end() <= line.end() && Chars.endsLine(text, tag.end())
        ? BLANK_LINE
        : null;
  }

  private static final class Parser extends PageBlockParser {
    private final RawHtml html;
    private final Lookahead ahead;
    private String closer;
    private int commentEnd;
    private boolean closed;

    Parser(RawHtml html, PageSource page, String closer) {
      super(html);
      this.html = html;
      this.ahead = page.lookahead();
      this.closer = closer;
    }

    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
      boolean ended = closed || (state.isBlank() && closer.isEmpty());
      return ended && state.getLineStart() >= commentEnd
          ? null
          : BlockContinue.atIndex(state.getIndex());
    }

    @Override
    public void addLine(ParserState state, BasedSequence line) {
      int start = line.getStartOffset();
      int end = line.getEndOffset();
      html.lines.add(start, end);
      html.extendTo(lineEnd(state));
      int close = closer.isEmpty() ? -1 : ahead.find(closer, start);
      closed |= close >= 0 && close < end;
      // A blank line inside a comment does not end the block, or the comment's rest would show.
      int open = closer.isEmpty() || closer.equals("-->") ? nextComment(start) : -1;
      for (; open >= 0 && open < end; open = nextComment(open + 1)) {
        commentEnd = ahead.after("-->", open + 2);
      }
    }

    private int nextComment(int from) {
      return ahead.find("<!--", Math.max(from, commentEnd));
    }
  }
}
