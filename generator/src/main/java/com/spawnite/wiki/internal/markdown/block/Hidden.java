package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Comments;
import com.spawnite.wiki.internal.markdown.scan.JavaScript;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.core.ParagraphParser;
import org.jspecify.annotations.Nullable;

/** A line of front matter, of a comment or of an MDX statement. It shows nothing. */
public final class Hidden extends PageBlock {
  private Hidden() {}

  /** Takes a line that starts in a hidden stretch; what follows the stretch is a paragraph. */
  static BlockStart resume(Line line) {
    int rest = Chars.skipSpaces(line.text(), Math.min(line.blocks().hiddenUntil(), line.end()));
    return rest >= line.end() ? line.leaf(new Hidden()) : line.open(new ParagraphParser(), rest);
  }

  /** A comment that starts a line, and so may hold blank lines. */
  record Comment(String triggers) implements BlockSyntax {
    @Override
    public @Nullable BlockStart tryStart(Line line) {
      int end = Comments.end(line.page().lookahead(), line.start(), line.page());
      if (end < 0 && line.text().startsWith("<!--", line.start())) {
        Comments.reportUnclosed(line.start(), line.page());
        end = line.text().length();
      }
      boolean inSentence =
          end <= line.end()
              && (line.state().getActiveBlockParser().isParagraphParser()
                  || end < 0
                  || !Chars.endsLine(line.text(), end));
      if (inSentence) {
        return null;
      }
      line.blocks().hide(line.start(), end);
      return resume(line);
    }
  }

  /** MDX's {@code import} and {@code export}. */
  static final class Statement implements BlockSyntax {
    private static final String CONSTANT = "export const ";

    @Override
    public String triggers() {
      return "ie";
    }

    @Override
    public @Nullable BlockStart tryStart(Line line) {
      int end =
          line.state().getActiveBlockParser().isParagraphParser()
              ? -1
              : JavaScript.statementEnd(line.page().lookahead(), line.start());
      if (end < 0) {
        return null;
      }
      remember(line.text().substring(line.start(), end).strip(), line.blocks());
      line.blocks().hide(line.start(), end);
      return resume(line);
    }

    private static void remember(String statement, Blocks blocks) {
      int equals = statement.indexOf('=');
      if (statement.startsWith(CONSTANT) && equals > 0) {
        int end = statement.length() - (statement.endsWith(";") ? 1 : 0);
        String value = JavaScript.literal(statement.substring(equals + 1, end));
        if (value != null) {
          blocks.constants().put(statement.substring(CONSTANT.length(), equals).strip(), value);
        }
      }
    }
  }
}
