package com.spawnite.wiki.internal.markdown.block;

import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.parser.internal.InlineParserImpl;
import com.vladsch.flexmark.parser.internal.LinkRefProcessorData;
import com.vladsch.flexmark.util.ast.Document;
import com.vladsch.flexmark.util.data.MutableDataSet;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Stands in for flexmark's inline parser, since a block's text is parsed as it is rendered.
 *
 * <p>Flexmark offers no extension a line that starts with a letter and is indented less than this
 * parser's code indent. That is zero here, so that {@code import} lines and the inside of comments
 * are offered too.
 */
final class NoInlines extends InlineParserImpl {
  NoInlines() {
    super(
        new MutableDataSet()
            .set(Parser.CODE_BLOCK_INDENT, 0)
            .set(Parser.USE_HARDCODED_LINK_ADDRESS_PARSER, false)
            .toImmutable(),
        new BitSet(),
        new BitSet(),
        Map.of(),
        new LinkRefProcessorData(List.of(), 0, new int[0]),
        List.of());
  }

  @Override
  public void initializeDocument(Document document) {}

  @Override
  public void finalizeDocument(Document document) {}
}
