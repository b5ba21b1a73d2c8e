package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Dialect;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.vladsch.flexmark.ast.util.Parsing;
import com.vladsch.flexmark.parser.InlineParser;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.parser.block.BlockParser;
import com.vladsch.flexmark.parser.block.BlockParserFactory;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.core.BlockQuoteParser;
import com.vladsch.flexmark.parser.core.IndentedCodeBlockParser;
import com.vladsch.flexmark.parser.core.ListBlockParser;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The block syntaxes of one dialect, in the order in which they are tried. Immutable. */
public final class BlockGrammar {
  private static final int CODE_INDENT = 4;
  private static final int NO_CODE_INDENT = 1 << 28;

  private final DataHolder options;
  private final Parsing parsing;
  private final InlineParser noInlines = new NoInlines();
  private final int codeIndent;
  private final BlockParserFactory indentedCode;
  private final List<List<BlockSyntax>> byTrigger = new ArrayList<>();

  public BlockGrammar(Dialect dialect) {
    codeIndent = dialect == Dialect.MDX ? NO_CODE_INDENT : CODE_INDENT;
    options =
        new MutableDataSet()
            .set(Parser.CODE_BLOCK_INDENT, codeIndent)
            .set(Parser.LISTS_CODE_INDENT, codeIndent)
            .set(Parser.LISTS_NEW_ITEM_CODE_INDENT, codeIndent)
            .toImmutable();
    parsing = new Parsing(options);
    indentedCode = new IndentedCodeBlockParser.Factory().apply(options);
    for (int c = 0; c < 128; c++) {
      byTrigger.add(new ArrayList<>(0));
    }
    add(new Container(">", new BlockQuoteParser.Factory().apply(options)));
    add(new Heading.Hashes());
    add(new Heading.Underline());
    add(new Fence.Syntax());
    if (dialect == Dialect.MDX) {
      add(new Hidden.Statement());
      add(new Hidden.Comment("<{"));
      add(new TagLines.Syntax());
    } else {
      add(new RawHtml.Syntax());
    }
    if (dialect != Dialect.COMMONMARK) {
      add(new Hidden.Comment("%"));
      add(new Table.Syntax());
      add(new Fence.Formula());
      add(new Footnote.Syntax());
      add(new CalloutSyntax());
      add(new ColonAsideSyntax());
      add(new AdmonitionSyntax());
      add(new ContentTab.Syntax());
      add(new Directive.Syntax());
    }
    add(new RuleSyntax());
    add(new Container("-+*0123456789", new ListBlockParser.Factory().apply(options)));
  }

  /** Parses the page's text from this position, which starts a line. */
  public Blocks parse(PageSource page, int from) {
    Blocks blocks = new Blocks(page);
    blocks.hide(0, from);
    new BlockReader(this, blocks, options, parsing, noInlines).read();
    return blocks;
  }

  @Nullable BlockStart tryStart(Line line) {
    if (line.start() < line.blocks().hiddenUntil()) {
      // A paragraph in which a comment has opened goes on, whatever the comment's lines look like.
      return line.state().getActiveBlockParser().isParagraphParser() ? null : Hidden.resume(line);
    }
    if (line.state().getIndent() >= codeIndent) {
      return indentedCode.tryStart(line.state(), line.matched());
    }
    char first = line.text().charAt(line.start());
    List<BlockSyntax> syntaxes = first < byTrigger.size() ? byTrigger.get(first) : List.of();
    for (int i = 0; i < syntaxes.size(); i++) {
      BlockStart start = syntaxes.get(i).tryStart(line);
      if (start != null) {
        return BlockReader.opensContainer(start) && isTooDeep(line) ? null : start;
      }
    }
    return null;
  }

  private static boolean isTooDeep(Line line) {
    List<BlockParser> open = line.state().getActiveBlockParsers();
    if (open.size() <= line.page().maxDepth()) {
      return false;
    }
    // The document counts for the block that is starting; a list and its item are one level.
    int depth = 0;
    for (BlockParser parser : open) {
      depth += parser.isContainer() && !(parser instanceof ListBlockParser) ? 1 : 0;
      if (parser.equals(line.matched().getBlockParser())) {
        break;
      }
    }
    return line.page().isTooDeep(depth, line.start(), "blocks");
  }

  private void add(BlockSyntax syntax) {
    String triggers = syntax.triggers();
    for (int i = 0; i < triggers.length(); i++) {
      byTrigger.get(triggers.charAt(i)).add(syntax);
    }
  }

  /** One of flexmark's own containers. */
  private record Container(String triggers, BlockParserFactory factory) implements BlockSyntax {
    @Override
    public @Nullable BlockStart tryStart(Line line) {
      return factory.tryStart(line.state(), line.matched());
    }
  }
}
