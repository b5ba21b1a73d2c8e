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

/** The immutable list of a dialect's block syntaxes, in the order in which they are tried. */
public final class BlockGrammar {
  private static final int CODE_INDENT = 4;
  private static final int NO_CODE_INDENT = 1 << 28;

  final DataHolder options;
  final Parsing parsing;
  final InlineParser noInlines = new NoInlines();
  private final int codeIndent;
  private final BlockParserFactory indentedCode;
  private final List<List<Syntax>> byTrigger = new ArrayList<>();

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
    add(">", fromFlexmark(new BlockQuoteParser.Factory().apply(options)));
    add("#", Heading::tryHashes);
    add("=-", Heading::tryUnderline);
    add("`~", Fence::tryStart);
    if (dialect == Dialect.MDX) {
      add("ie", Hidden::tryStatement);
      add("<{", Hidden::tryComment);
      add("<", TagLines::tryStart);
    } else {
      if (dialect == Dialect.MARKDOWN) {
        add("<", TagLines::tryInMarkdown);
      }
      add("<", RawHtml::tryStart);
    }
    if (dialect != Dialect.COMMONMARK) {
      add("%", Hidden::tryComment);
      add("|:-", Table::tryStart);
      add("$", Fence::tryFormula);
      add("[", Footnote::tryStart);
      add("[", AsideSyntax::tryCallout);
      add(":", AsideSyntax::tryColons);
      add(":", Definition::tryStart);
      add("!?", AsideSyntax::tryAdmonition);
      add("=", ContentTab::tryStart);
      add("=", ContentTab.Label::tryStart);
      add("*", Abbreviations::tryStart);
      add(":", Directive::tryStart);
    }
    add("*-_", RuleSyntax::tryStart);
    add("-+*0123456789", fromFlexmark(new ListBlockParser.Factory().apply(options)));
  }

  /** Parses the page's text from this position, which starts a line. */
  public Blocks parse(PageSource page, int from) {
    Blocks blocks = new Blocks(page);
    blocks.hide(0, from);
    new BlockReader(this, blocks).read();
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
    List<Syntax> syntaxes = first < byTrigger.size() ? byTrigger.get(first) : List.of();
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

  /** Has the syntax tried on each line that starts with one of the trigger characters. */
  private void add(String triggers, Syntax syntax) {
    triggers.chars().forEach(c -> byTrigger.get(c).add(syntax));
  }

  private static Syntax fromFlexmark(BlockParserFactory factory) {
    return line -> factory.tryStart(line.state(), line.matched());
  }

  /** One way to start a block. It returns null if its block does not start on this line. */
  private interface Syntax {
    @Nullable BlockStart tryStart(Line line);
  }
}
