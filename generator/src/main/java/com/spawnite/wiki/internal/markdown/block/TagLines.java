package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Comments;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.markdown.scan.TagScanner;
import com.vladsch.flexmark.parser.block.BlockContinue;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import org.jspecify.annotations.Nullable;

/**
 * MDX lines that hold only tags, or that start with a block's tag. The blocks between an opening
 * and a closing tag are their siblings in the tree; the renderer pairs the tags.
 */
public final class TagLines extends PageBlock {
  private final SourceText.Builder lines;

  private TagLines(String source) {
    lines = new SourceText.Builder(source);
  }

  public SourceText text() {
    return lines.build().from(0);
  }

  /** Starts at a component, or at an element with {@code markdown="1"}, outside MDX. */
  static @Nullable BlockStart tryInMarkdown(Line line) {
    Tag tag = TagScanner.scan(line.page().lookahead(), line.start(), TagScanner.Grammar.JSX);
    boolean holdsMarkdown =
        tag != null
            && (TagNames.isComponent(tag, line.page())
                ? TagNames.isBlock(tag.name())
                : tag.attribute("markdown") != null && !tag.text("markdown").equals("0"));
    return holdsMarkdown ? tryStart(line) : null;
  }

  static @Nullable BlockStart tryStart(Line line) {
    PageSource page = line.page();
    String text = line.text();
    boolean block = false;
    int at = line.start();
    while (Chars.at(text, at) != '\n') {
      Tag tag =
          text.charAt(at) == '<'
              ? TagScanner.scan(page.lookahead(), at, TagScanner.Grammar.JSX)
              : null;
      int end;
      if (tag != null && TagNames.isMarkup(tag, text, page)) {
        block |= at == line.start() && TagNames.isBlock(tag.name());
        end = TagNames.elementEnd(tag, page.lookahead());
      } else {
        end = at == line.start() ? -1 : Comments.end(page.lookahead(), at, page);
      }
      if (end < 0) {
        break;
      }
      at = Chars.skipSpaces(text, end);
    }
    return block || Chars.at(text, at) == '\n'
        ? line.open(new Parser(new TagLines(text), line, at), line.start())
        : null;
  }

  private static final class Parser extends PageBlockParser {
    private final TagLines block;
    private final String source;
    private final int tagsEnd;
    private final int indent;
    private boolean inTags = true;
    private boolean inSentence;

    Parser(TagLines block, Line line, int tagsEnd) {
      super(block);
      this.block = block;
      this.source = line.text();
      this.tagsEnd = tagsEnd;
      this.indent = line.state().getIndent();
    }

    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
      inTags = state.getLineStart() <= tagsEnd;
      if (inTags) {
        return BlockContinue.atColumn(state.getColumn() + Math.min(indent, state.getIndent()));
      }
      return inSentence && !state.isBlank()
          ? BlockContinue.atIndex(state.getNextNonSpaceIndex())
          : null;
    }

    @Override
    public boolean isInterruptible() {
      return !inTags;
    }

    @Override
    public void addLine(ParserState state, BasedSequence line) {
      int end = lineEnd(state);
      block.lines.add(line.getStartOffset(), line.getEndOffset());
      block.extendTo(end);
      int last = Chars.trimEnd(source, state.getLineStart(), end);
      inSentence = last > tagsEnd && source.charAt(last - 1) != '>';
    }
  }
}
