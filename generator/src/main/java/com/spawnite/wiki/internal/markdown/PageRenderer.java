package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Blocks;
import com.spawnite.wiki.internal.markdown.block.Heading;
import com.spawnite.wiki.internal.markdown.block.Hidden;
import com.spawnite.wiki.internal.markdown.block.RawHtml;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.inline.InlineGrammar;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.vladsch.flexmark.util.ast.BlankLine;
import com.vladsch.flexmark.util.ast.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns one page's blocks into a {@link Page}. */
final class PageRenderer {
  /**
   * Matches a comment with its marks in groups, but not an MDX heading's id; or a link definition.
   */
  private static final Pattern COMMENT =
      Pattern.compile(
          "(?s)(<!--).*?(-->)|(%%).*(%%)|(\\{\\s*+/\\*)(?! #[\\w-]++ \\*/).*(\\*/\\s*+})|\\A\\s*+\\[[^]]*+]:.*");

  private final PageWriter writer;
  private final FrontMatter frontMatter;
  private final Footnotes footnotes;
  private final InlineRenderer inlines;
  private final ProseRenderer prose;
  private final BlockRenderer blocks;
  private @Nullable String title;
  private @Nullable String titleAnchor;

  PageRenderer(PageSource page, Blocks tree, InlineGrammar grammar, FrontMatter frontMatter) {
    this.writer = new PageWriter(page, tree);
    this.frontMatter = frontMatter;
    this.title = frontMatter.title();
    Tags tags = new Tags(writer);
    this.footnotes = new Footnotes(writer);
    this.inlines = new InlineRenderer(writer, grammar, footnotes, tags);
    this.prose = new ProseRenderer(writer, inlines);
    this.blocks = new BlockRenderer(writer, inlines, tags, prose);
  }

  Page render(List<Page.Included> includes) {
    takeTitle();
    blocks.writeAll(writer.blocks.first(), false);
    writer.elements.closeFrom(0);
    writer.outline.reached(writer.page.text().length());
    writer.outline.closeDownTo(-1);
    if (!footnotes.isEmpty()) {
      footnotes.writeAll(blocks, inlines);
    }
    writer.markdown.dropUnused(writer.blocks.links.written);
    long end = writer.out.mark();
    Fragment body = writer.out.build();
    Fragment opening = prose.opening(body);
    return new Page(
        frontMatter,
        title,
        body,
        opening,
        writer.markdown.build(writer.page.hidden()),
        writer.outline.sections(body, end),
        List.copyOf(writer.holes),
        writer.ids.all(),
        titleAnchor,
        writer.hasDiagram,
        writer.page.hasFormula(),
        includes,
        standalone(!includes.isEmpty() || writer.page.has(PageInput.Quirk.REWRITTEN)),
        List.copyOf(writer.page.problems()),
        writer.outline.extents(writer.markdown),
        Map.of());
  }

  /** Takes a leading heading out of the body where it gives the title, or only repeats it. */
  private void takeTitle() {
    Node first = writer.blocks.first();
    while (first != null && showsNothing(first)) {
      first = first.getNext();
    }
    if (!(first instanceof Heading heading) || heading.level() != 1) {
      return;
    }
    List<Inline> parsed = inlines.parse(heading.text());
    String text = InlineText.of(parsed).strip();
    if (text.isEmpty() || (title != null && !title.equalsIgnoreCase(text))) {
      return;
    }
    title = title == null ? text : title;
    titleAnchor = prose.anchor(heading, parsed);
    writer.outline.startTitle(titleAnchor);
    writer.page.hide(new Range(heading.start(), heading.end()));
    heading.unlink();
  }

  private static boolean showsNothing(Node block) {
    if (block instanceof RawHtml html) {
      String text = html.text().text().strip();
      return text.startsWith("<!--") && text.indexOf("-->") == text.length() - "-->".length();
    }
    return block instanceof Hidden || block instanceof BlankLine;
  }

  /** Each comment is emptied and not removed, since it may part two blocks. */
  private @Nullable String standalone(boolean differs) {
    String text = writer.page.text();
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (Range range :
        writer.page.hidden().stream().sorted(Comparator.comparingInt(Range::start)).toList()) {
      String hidden = text.substring(range.start(), range.end());
      String emptied = COMMENT.matcher(hidden).replaceAll("$1$2$3$4$5$6");
      if (range.start() >= copied && !emptied.equals(hidden)) {
        out.append(text, copied, range.start()).append(emptied);
        copied = range.end();
      }
    }
    return copied == 0 && !differs ? null : out.append(text, copied, text.length()).toString();
  }
}
