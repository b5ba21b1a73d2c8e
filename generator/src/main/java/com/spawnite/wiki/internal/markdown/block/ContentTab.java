package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** MkDocs' {@code === "Label"}. Tabs that follow one another are one group. */
public final class ContentTab extends LineBlock {
  private static final String OPENER = "=== \"";

  private ContentTab(SourceText label) {
    super(label);
  }

  /** VitePress' {@code == Label}, which starts the next tab inside {@code ::: tabs}. */
  public static final class Label extends LineBlock {
    private Label(SourceText text) {
      super(text);
    }

    static @Nullable BlockStart tryStart(Line line) {
      return line.text().startsWith("== ", line.start())
              && "tabs".equals(line.blocks().openColons.peek())
          ? line.leaf(new Label(line.rest(line.start() + 2)))
          : null;
    }
  }

  static @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    int start = line.start() + OPENER.length();
    int end = Chars.trimEnd(text, line.start(), line.end()) - 1;
    return text.startsWith(OPENER, line.start()) && end > start && text.charAt(end) == '"'
        ? line.open(new IndentedParser(new ContentTab(SourceText.of(text, start, end))), line.end())
        : null;
  }
}
