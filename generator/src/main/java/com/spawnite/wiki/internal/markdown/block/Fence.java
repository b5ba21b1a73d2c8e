package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.vladsch.flexmark.parser.block.BlockContinue;
import com.vladsch.flexmark.parser.block.BlockParser;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import com.vladsch.flexmark.util.sequence.PrefixedSubSequence;
import org.jspecify.annotations.Nullable;

/** Fenced code. Unlike flexmark's, it can be indented by any amount in MDX, and with tabs. */
public final class Fence extends PageBlock {
  private static final String FORMULA_MARKS = "$$";

  private final int start;
  private final String info;
  private final StringBuilder code = new StringBuilder();

  private Fence(int start, String info) {
    this.start = start;
    this.info = info;
  }

  /** Returns where in the page its opening marks stand. */
  public int start() {
    return start;
  }

  /** Returns what follows the opening marks, as written. */
  public String info() {
    return info;
  }

  /** Returns its lines, each with a line end. */
  public String code() {
    return code.toString();
  }

  static @Nullable BlockStart tryStart(Line line) {
    char mark = line.text().charAt(line.start());
    int length = Chars.skipRun(line.text(), line.start(), mark) - line.start();
    if (length < 3) {
      return null;
    }
    String info = line.rest(line.start() + length).text();
    return mark == '`' && info.indexOf('`') >= 0
        ? null
        : line.open(new Parser(new Fence(line.start(), info), line, mark, length), line.end());
  }

  /** Starts a formula between lines of {@code $$}. */
  static @Nullable BlockStart tryFormula(Line line) {
    String text = line.text();
    if (!text.startsWith(FORMULA_MARKS, line.start())
        || !Chars.endsLine(text, line.start() + FORMULA_MARKS.length())) {
      return null;
    }
    int close = line.page().lookahead().find(FORMULA_MARKS, line.end());
    return close >= 0 && isAlone(text, close)
        ? line.open(
            new Parser(new Fence(line.start(), "math"), line, '$', FORMULA_MARKS.length()),
            line.end())
        : null;
  }

  private static boolean isAlone(String text, int marks) {
    int start = marks;
    while (" \t>".indexOf(text.charAt(start - 1)) >= 0) {
      start--;
    }
    return text.charAt(start - 1) == '\n' && Chars.endsLine(text, marks + FORMULA_MARKS.length());
  }

  private static final class Parser extends PageBlockParser {
    private final Fence fence;
    private final PageSource page;
    private final char mark;
    private final int length;
    private final int indent;
    private boolean inside;

    Parser(Fence fence, Line line, char mark, int length) {
      super(fence);
      this.fence = fence;
      this.page = line.page();
      this.mark = mark;
      this.length = length;
      this.indent = line.state().getIndent();
    }

    @Override
    public BlockContinue tryContinue(ParserState state) {
      inside = true;
      fence.extendTo(lineEnd(state));
      int start = contentStart(state);
      int end = Chars.skipRun(page.text(), start, mark);
      if (end - start >= length
          && state.getIndent() < (page.isMdx() ? indent : 0) + 4
          && Chars.endsLine(page.text(), end)) {
        return BlockContinue.finished();
      }
      return BlockContinue.atColumn(state.getColumn() + Math.min(indent, state.getIndent()));
    }

    @Override
    public void addLine(ParserState state, BasedSequence line) {
      if (!inside) {
        return;
      }
      // Flexmark puts spaces in place of a tab that the indentation has used a part of.
      fence.code.append(
          line instanceof PrefixedSubSequence
              ? line.toString()
              : page.text().substring(line.getStartOffset(), line.getEndOffset()));
      if (state.getLineEolLength() == 0) {
        fence.code.append('\n');
      }
    }

    @Override
    public boolean isPropagatingLastBlankLine(BlockParser lastMatched) {
      return false;
    }
  }
}
