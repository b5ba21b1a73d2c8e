package com.spawnite.wiki.internal.markdown.block;

import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.ast.util.Parsing;
import com.vladsch.flexmark.parser.block.BlockParser;
import com.vladsch.flexmark.parser.block.BlockParserFactory;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.CustomBlockParserFactory;
import com.vladsch.flexmark.parser.block.MatchedBlockParser;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.parser.internal.BlockStartImpl;
import com.vladsch.flexmark.parser.internal.DocumentParser;
import com.vladsch.flexmark.util.ast.Block;
import com.vladsch.flexmark.util.ast.Node;
import com.vladsch.flexmark.util.data.DataHolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Flexmark's block parser, run once over one page. It is used without flexmark's {@code Parser},
 * which sets up every extension anew for each page and indexes every block by its class.
 */
final class BlockReader extends DocumentParser {
  private final Blocks blocks;
  private final Parsing parsing;
  private final List<Node> textBlocks = new ArrayList<>();

  BlockReader(BlockGrammar grammar, Blocks blocks) {
    super(
        grammar.options,
        List.of(new Starts(grammar, blocks, new LongComments(blocks))),
        List.of(),
        List.of(),
        grammar.noInlines);
    this.blocks = blocks;
    this.parsing = grammar.parsing;
  }

  static boolean opensContainer(BlockStart start) {
    return first(start).isContainer();
  }

  private static BlockParser first(BlockStart start) {
    return ((BlockStartImpl) start).getBlockParsers()[0];
  }

  private static boolean holdsProse(Block block) {
    return block instanceof Paragraph || block instanceof Heading || block instanceof TagLines;
  }

  void read() {
    blocks.finish(parse(blocks.page().text()), textBlocks);
  }

  @Override
  public Parsing getParsing() {
    return parsing;
  }

  @Override
  public void blockParserAdded(BlockParser parser) {
    Block block = parser.getBlock();
    if (block instanceof Paragraph || block instanceof Heading) {
      textBlocks.add(block);
    }
  }

  @Override
  public void blockParserRemoved(BlockParser parser) {}

  @Override
  public @Nullable BlockParser getActiveBlockParser(Block block) {
    List<BlockParser> open = getActiveBlockParsers();
    for (int i = open.size() - 1; i >= 0; i--) {
      if (block.equals(open.get(i).getBlock())) {
        return open.get(i);
      }
    }
    return null;
  }

  private record Starts(BlockGrammar grammar, Blocks blocks, LongComments comments)
      implements CustomBlockParserFactory, BlockParserFactory {
    @Override
    public @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
      int start = PageBlockParser.contentStart(state);
      Line line = new Line(blocks, state, matched, start, PageBlockParser.lineEnd(state));
      BlockStart found = grammar.tryStart(line);
      if (found == null || holdsProse(first(found).getBlock())) {
        comments.findIn(line);
      }
      return found;
    }

    @Override
    public BlockParserFactory apply(DataHolder options) {
      return this;
    }

    @Override
    public @Nullable Set<Class<?>> getAfterDependents() {
      return null;
    }

    @Override
    public @Nullable Set<Class<?>> getBeforeDependents() {
      return null;
    }

    @Override
    public boolean affectsGlobalScope() {
      return false;
    }
  }
}
