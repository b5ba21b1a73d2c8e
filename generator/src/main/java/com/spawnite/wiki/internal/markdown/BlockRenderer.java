package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Aside;
import com.spawnite.wiki.internal.markdown.block.ContentTab;
import com.spawnite.wiki.internal.markdown.block.Definition;
import com.spawnite.wiki.internal.markdown.block.Directive;
import com.spawnite.wiki.internal.markdown.block.Fence;
import com.spawnite.wiki.internal.markdown.block.Footnote;
import com.spawnite.wiki.internal.markdown.block.Grid;
import com.spawnite.wiki.internal.markdown.block.Heading;
import com.spawnite.wiki.internal.markdown.block.Hidden;
import com.spawnite.wiki.internal.markdown.block.PageBlock;
import com.spawnite.wiki.internal.markdown.block.RawHtml;
import com.spawnite.wiki.internal.markdown.block.Table;
import com.spawnite.wiki.internal.markdown.block.TagLines;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.inline.UnsupportedSyntax;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.ast.BlockQuote;
import com.vladsch.flexmark.ast.IndentedCodeBlock;
import com.vladsch.flexmark.ast.ListBlock;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.ast.ThematicBreak;
import com.vladsch.flexmark.util.ast.BlankLine;
import com.vladsch.flexmark.util.ast.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a page's tree of blocks, and writes each as HTML. */
final class BlockRenderer {
  static final String COLON_ASIDE = ":::";

  private final PageWriter writer;
  private final FragmentBuilder out;
  private final OpenElements elements;
  private final InlineRenderer inlines;
  private final Tags tags;
  private final ProseRenderer prose;
  private final ListRenderer lists;

  BlockRenderer(PageWriter writer, InlineRenderer inlines, Tags tags, ProseRenderer prose) {
    this.writer = writer;
    this.out = writer.out;
    this.elements = writer.elements;
    this.inlines = inlines;
    this.tags = tags;
    this.prose = prose;
    this.lists = new ListRenderer(writer, inlines, prose);
  }

  /** Writes this block and its later siblings. In a tight list, paragraphs get no tags. */
  void writeAll(@Nullable Node first, boolean tight) {
    for (Node block = first; block != null; block = block.getNext()) {
      if (block instanceof Definition
          || (block instanceof Paragraph && block.getNext() instanceof Definition)) {
        block = writeDefinitions(block);
      } else if (block instanceof Paragraph paragraph) {
        prose.writeParagraph(paragraph, writer.blocks.text(paragraph), tight);
      } else if (block instanceof RawHtml html) {
        UnsupportedSyntax.reportBlock(html.text().text(), html.getStartOffset(), writer.page);
        tags.writeBlock(html.text());
      } else if (block instanceof TagLines lines) {
        writeTagLines(lines);
      } else if (block instanceof Aside.End end && elements.close(COLON_ASIDE)) {
        writer.outline.reached(end.end());
      } else if (block instanceof ContentTab tab) {
        block = writeTabs(tab);
      } else if (!(block instanceof Hidden
          || block instanceof Footnote
          || block instanceof BlankLine)) {
        writer.nesting.beforeBlock();
        writeBlock(block);
      }
      writer.outline.reached(block instanceof PageBlock own ? own.end() : block.getEndOffset());
    }
  }

  private void writeBlock(Node block) {
    if (block instanceof Heading heading) {
      prose.writeHeading(heading);
      return;
    }
    long from = out.mark();
    int depth = elements.depth();
    if (block instanceof Fence fence) {
      UnsupportedSyntax.reportBlock(fence.code(), fence.start(), writer.page);
      TabGroup.writeFence(fence, writer);
    } else if (block instanceof ContentTab.Label label) {
      TabGroup.startTab(label, writer);
      depth = -1;
    } else if (block instanceof ListBlock list) {
      lists.write(list, this);
    } else if (block instanceof Table table) {
      TableRenderer.write(table, writer, inlines);
    } else if (block instanceof BlockQuote quote) {
      writeQuote(quote);
    } else if (block instanceof Aside aside) {
      writeAside(aside, aside.getFirstChild());
    } else if (block instanceof IndentedCodeBlock code) {
      String text = String.join("", code.getContentLines());
      CodeFigure.PLAIN.write(
          text.endsWith("\n") ? text : text + "\n", code.getStartOffset(), writer);
    } else if (block instanceof ThematicBreak) {
      out.raw("<hr>\n");
    } else if (block instanceof Directive directive) {
      Directives.write(directive, writer);
    } else if (block instanceof Grid grid) {
      Directives.openGrid(grid, writer);
    } else if (block instanceof Aside.End stray) {
      out.raw("<p>").text(stray.text().text()).raw("</p>\n");
    }
    // A block that has opened or closed an element around itself cannot be shown on its own.
    prose.wrote(elements.depth() == depth ? block : null, from);
  }

  private void writeTagLines(TagLines lines) {
    List<Inline> parsed = inlines.parse(lines.text());
    inlines.write(parsed, true);
    if (elements.innermost().equals("p")
        && !(parsed.get(parsed.size() - 1) instanceof Inline.Markup)) {
      elements.close("p");
    }
    out.raw("\n");
  }

  private void writeQuote(BlockQuote quote) {
    if (quote.getFirstChild() instanceof Aside aside && aside.form == Aside.Form.CALLOUT) {
      writeAside(aside, aside.getNext());
    } else {
      out.raw("<blockquote>\n");
      writeIn(quote.getFirstChild(), "</blockquote>\n");
    }
  }

  private void writeAside(Aside aside, @Nullable Node content) {
    boolean colons = aside.form == Aside.Form.COLONS;
    if (colons && (!writer.canOpenTag(aside.getStartOffset()) || TabGroup.open(aside, writer))) {
      return;
    }
    AsideBox box = new AsideBox(aside.type, aside.fold);
    out.raw(box.opener());
    if (colons) {
      elements.open(COLON_ASIDE, box.closer(), null);
    } else {
      elements.enter(box.closer());
    }
    SourceText title = aside.title;
    if (title != null && !title.isEmpty()) {
      out.raw(box.titleOpener());
      inlines.writeIn(inlines.parse(title), box.titleCloser());
    } else if (title == null || aside.fold != Aside.Fold.NEVER) {
      box.writeTitle("", writer);
    }
    if (!colons) {
      writeAll(content, false);
      elements.leave();
    }
  }

  /** Writes terms and their definitions as one list, and returns its last block. */
  private Node writeDefinitions(Node first) {
    writer.nesting.beforeBlock();
    out.raw("<dl>\n");
    elements.enter("</dl>\n");
    Node last = first;
    for (Node next = first;
        next instanceof Definition
            || (next instanceof Paragraph && next.getNext() instanceof Definition);
        next = next.getNext()) {
      if (next instanceof Paragraph term) {
        out.raw("<dt>");
        inlines.writeIn(inlines.parse(writer.blocks.text(term)), "</dt>\n");
      } else {
        out.raw("<dd>");
        writeIn(next.getFirstChild(), "</dd>\n");
      }
      last = next;
    }
    elements.leave();
    return last;
  }

  /** Writes a group of consecutive tabs, and returns the last tab of the group. */
  private Node writeTabs(ContentTab first) {
    writer.nesting.beforeBlock();
    out.raw("<div class=\"tabs\">\n");
    elements.enter("</div>\n");
    Node last = first;
    for (Node next = first; next instanceof ContentTab tab; next = next.getNext()) {
      out.raw(Components.TAB);
      inlines.writeIn(inlines.parse(tab.text()), "</p>\n");
      writeIn(tab.getFirstChild(), "</section>\n");
      last = tab;
    }
    elements.leave();
    return last;
  }

  private void writeIn(@Nullable Node first, String closer) {
    elements.enter(closer);
    writeAll(first, false);
    elements.leave();
  }
}
