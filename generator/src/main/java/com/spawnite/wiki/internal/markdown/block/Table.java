package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.parser.block.BlockContinue;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table in GitHub's syntax. */
public final class Table extends PageBlock {
  /** For each column {@code left}, {@code center}, {@code right} or an empty string. */
  public final List<String> alignments;

  /** The header and then each row, with as many cells as were written. */
  public final List<List<SourceText>> rows = new ArrayList<>();

  private Table(List<String> alignments) {
    this.alignments = alignments;
  }

  /** Splits a row at each bar that is neither escaped nor inside a wikilink. */
  private static List<SourceText> cells(String text, int lineStart, int lineEnd) {
    List<SourceText> cells = new ArrayList<>();
    int end = Chars.trimEnd(text, lineStart, lineEnd);
    int start = Chars.skipSpaces(text, lineStart);
    start += Chars.at(text, start) == '|' ? 1 : 0;
    while (start < end) {
      SourceText.Builder pieces = null;
      int linkEnd = -1;
      int i = start;
      for (; i < end && (text.charAt(i) != '|' || i < linkEnd); i++) {
        char c = text.charAt(i);
        if (c == '[' && i >= linkEnd) {
          linkEnd = LinkSyntax.wikiLinkEnd(text, i);
        } else if (c == '\\' && Chars.at(text, i + 1) == '|') {
          pieces = pieces == null ? new SourceText.Builder(text) : pieces;
          pieces.add(start, i);
          start = ++i;
        }
      }
      if (pieces == null) {
        cells.add(SourceText.of(text, start, i));
      } else {
        pieces.add(start, i);
        cells.add(pieces.build().from(0));
      }
      start = i + 1;
    }
    return cells;
  }

  static @Nullable BlockStart tryStart(Line line) {
    List<String> alignments = line.interruptsParagraph() ? alignments(line) : List.of();
    if (alignments.isEmpty()) {
      return null;
    }
    List<BasedSequence> above = line.matched().getParagraphLines();
    int last = above.size() - 1;
    List<SourceText> header =
        cells(line.text(), above.get(last).getStartOffset(), above.get(last).getEndOffset());
    if (header.size() != alignments.size()) {
      return null;
    }
    Table table = new Table(alignments);
    table.rows.add(header);
    BlockStart start = line.open(table.new Parser(line.text()), line.end());
    if (last == 0) {
      return start.replaceActiveBlockParser();
    }
    // The lines before the header stay a paragraph.
    above.remove(last);
    line.matched().getBlockParser().getBlockContent().getLineIndents().remove(last);
    return start;
  }

  private static List<String> alignments(Line line) {
    String text = line.text();
    List<String> alignments = new ArrayList<>();
    boolean barred = text.charAt(line.start()) == '|';
    int at = Chars.skipSpaces(text, line.start() + (barred ? 1 : 0));
    while (at < line.end()) {
      boolean left = text.charAt(at) == ':';
      int dashes = at + (left ? 1 : 0);
      int end = Chars.skipRun(text, dashes, '-');
      boolean right = Chars.at(text, end) == ':';
      at = Chars.skipSpaces(text, end + (right ? 1 : 0));
      if (end == dashes || (at < line.end() && text.charAt(at) != '|')) {
        return List.of();
      }
      alignments.add(left && right ? "center" : left ? "left" : right ? "right" : "");
      barred |= at < line.end();
      at = at < line.end() ? Chars.skipSpaces(text, at + 1) : at;
    }
    return barred ? alignments : List.of();
  }

  private final class Parser extends PageBlockParser {
    private final String source;

    Parser(String source) {
      super(Table.this);
      this.source = source;
    }

    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
      return state.isBlank() ? null : BlockContinue.atIndex(state.getIndex());
    }

    @Override
    public boolean isInterruptible() {
      return true;
    }

    @Override
    public void addLine(ParserState state, BasedSequence line) {
      if (line.getStartOffset() < lineEnd(state)) {
        rows.add(cells(source, line.getStartOffset(), lineEnd(state)));
        extendTo(lineEnd(state));
      }
    }
  }
}
