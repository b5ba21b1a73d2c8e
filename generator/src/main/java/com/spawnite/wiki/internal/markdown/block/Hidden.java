package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Comments;
import com.spawnite.wiki.internal.markdown.scan.JavaScript;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.core.ParagraphParser;
import org.jspecify.annotations.Nullable;

/** A line of front matter, a comment, a definition or an MDX statement. It shows nothing. */
public final class Hidden extends PageBlock {
  private static final String CONSTANT = "export const ";

  Hidden() {}

  /** Consumes a line that starts in a hidden range. Any text after the range starts a paragraph. */
  static BlockStart resume(Line line) {
    int rest = Chars.skipSpaces(line.text(), Math.min(line.blocks().hiddenUntil(), line.end()));
    return rest >= line.end() ? line.leaf(new Hidden()) : line.open(new ParagraphParser(), rest);
  }

  /** Hides a comment that starts a line. Such a comment may contain blank lines. */
  static @Nullable BlockStart tryComment(Line line) {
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

  /** Hides an {@code import} or {@code export} statement in MDX. */
  static @Nullable BlockStart tryStatement(Line line) {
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
        blocks.constants.put(statement.substring(CONSTANT.length(), equals).strip(), value);
      }
    }
  }
}
