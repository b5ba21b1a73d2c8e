package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.markdown.block.BlockGrammar;
import com.spawnite.wiki.internal.markdown.block.Blocks;
import com.spawnite.wiki.internal.markdown.inline.InlineGrammar;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Dialect;
import com.spawnite.wiki.internal.markdown.scan.JavaScript;
import com.spawnite.wiki.internal.markdown.scan.Lookahead;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses Markdown and MDX pages. One parser can be used from several threads. */
public final class PageParser {
  private final Dialect markdownDialect;
  private final List<WidgetSyntax> widgets;
  private final Lazy<Grammar> markdown;
  private final Lazy<Grammar> mdx = new Lazy<>(() -> new Grammar(Dialect.MDX));
  private final IncludedFiles included = new IncludedFiles();

  private record Grammar(BlockGrammar blocks, InlineGrammar inlines) {
    Grammar(Dialect dialect) {
      this(new BlockGrammar(dialect), new InlineGrammar(dialect));
    }
  }

  public PageParser(List<? extends WidgetSyntax> widgets) {
    this(Dialect.MARKDOWN, widgets);
  }

  PageParser(Dialect markdownDialect, List<? extends WidgetSyntax> widgets) {
    this.widgets = Stream.concat(Stream.of(Directives.INCLUDE), widgets.stream()).toList();
    this.markdownDialect = markdownDialect;
    this.markdown = new Lazy<>(() -> new Grammar(markdownDialect));
  }

  /** Parses any text without failing. Faults in the text are listed in {@link Page#problems}. */
  public Page parse(PageInput input) {
    return parse(input, null, SourcePath.ROOT, file -> false);
  }

  /**
   * Parses the page at this path of a game or an engine, whose files it may include unless they are
   * withheld.
   */
  public Page parse(
      PageInput input,
      @Nullable FileTree files,
      SourcePath path,
      Predicate<Page.Included> isWithheld) {
    String text = input.text().replace('\0', '\uFFFD');
    text = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    FrontMatterBlock head = FrontMatterBlock.find(text);
    head =
        head == null && input.quirks().contains(PageInput.Quirk.BARE_FRONT_MATTER)
            ? FrontMatterBlock.findBare(text)
            : head;
    int bodyStart = head == null ? 0 : head.end();
    boolean isMdx =
        input.quirks().contains(PageInput.Quirk.MDX) || startsWithImport(text, bodyStart);
    Grammar grammar = (isMdx ? mdx : markdown).get();
    Function<String, PageSource> sources =
        whole -> new PageSource(input, whole, isMdx ? Dialect.MDX : markdownDialect, widgets);
    Includes includes =
        Includes.mayBeIn(text)
            ? new Includes(files, included, sources, grammar.blocks, input.limits(), isWithheld)
            : null;
    PageSource page =
        includes == null ? sources.apply(text) : includes.expand(text, bodyStart, path);
    FrontMatter frontMatter = FrontMatterReader.read(head, page);
    Blocks blocks = grammar.blocks.parse(page, bodyStart);
    return new PageRenderer(page, blocks, grammar.inlines, frontMatter)
        .render(includes == null ? List.of() : includes.sought());
  }

  /** Docusaurus reads a {@code .md} file as MDX, and such a file starts with its imports. */
  private static boolean startsWithImport(String text, int bodyStart) {
    int first = Chars.skipRun(text, bodyStart, '\n');
    if (text.startsWith("# ", first)) {
      first = Chars.skipRun(text, Chars.lineEnd(text, first), '\n');
    }
    return text.startsWith("import ", first)
        && JavaScript.statementEnd(new Lookahead(text), first) > 0;
  }
}
