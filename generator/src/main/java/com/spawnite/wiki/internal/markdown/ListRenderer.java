package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Grid;
import com.spawnite.wiki.internal.markdown.block.Hidden;
import com.spawnite.wiki.internal.markdown.inline.Delimiter;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.ast.ListBlock;
import com.vladsch.flexmark.ast.ListItem;
import com.vladsch.flexmark.ast.OrderedList;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.util.ast.BlankLine;
import com.vladsch.flexmark.util.ast.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes lists: plain ones, task lists, and those inside a {@code <FileTree>}. */
record ListRenderer(PageWriter writer, InlineRenderer inlines, ProseRenderer prose) {
  private static final Set<String> FILE_TREE = Set.of("FileTree");
  private static final int CHECKBOX = "[ ]".length();

  void write(ListBlock list, BlockRenderer blocks) {
    if (list instanceof OrderedList ordered) {
      int start = ordered.getStartNumber();
      writer.out.raw(start == 1 ? "<ol>\n" : "<ol start=\"" + start + "\">\n");
    } else {
      writer.out.raw("<ul>\n");
    }
    writer.elements.enter(list instanceof OrderedList ? "</ol>\n" : "</ul>\n");
    boolean isGrid = list.getPreviousAnyNot(BlankLine.class, Hidden.class) instanceof Grid;
    // A loop in a template leaves blank lines between the slots.
    boolean tight = isGrid || list.isTight();
    for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
      if (item instanceof ListItem) {
        writer.elements.enter("</li>\n");
        blocks.writeAll(startItem(item, tight, isGrid), tight);
        writer.elements.leave();
      }
    }
    writer.elements.leave();
  }

  /** Writes the start of an item, and returns the first of its blocks that is left to write. */
  private @Nullable Node startItem(Node item, boolean tight, boolean isGrid) {
    if (!(item.getFirstChild() instanceof Paragraph first)) {
      writer.out.raw("<li");
      if (!item.hasChildren() && isGrid) {
        writer.out.attribute("aria-label", writer.page.messages().get("prose.empty-slot"));
      }
      writer.out.raw(">");
      return item.getFirstChild();
    }
    SourceText text = writer.blocks.text(first);
    if (writer.elements.isAnyOpen(FILE_TREE)) {
      startFile(inlines.parse(text), first.getNext() instanceof ListBlock);
      return first.getNext();
    }
    if (writer.page.hasExtensions() && isTask(text.text())) {
      writer.out.raw("<li class=\"task\"><input type=\"checkbox\" disabled");
      boolean isDone = text.text().charAt(1) != ' ';
      String label = writer.page.messages().get(isDone ? "prose.done" : "prose.to-do");
      writer.out.raw(isDone ? " checked" : "").attribute("aria-label", label).raw("> ");
      prose.writeParagraph(first, text.from(CHECKBOX), true);
    } else {
      writer.out.raw("<li>");
      prose.writeParagraph(first, text, tight);
    }
    return first.getNext();
  }

  private static boolean isTask(String text) {
    return Chars.at(text, 0) == '['
        && " xX".indexOf(Chars.at(text, 1)) >= 0
        && Chars.at(text, 2) == ']'
        && Chars.isWhitespace(Chars.at(text, CHECKBOX));
  }

  /**
   * Starts an item of a file tree. Its first word is the file's name, and the rest is a comment.
   */
  private void startFile(List<Inline> entry, boolean hasChildren) {
    List<Inline> name = new ArrayList<>();
    List<Inline> comment = new ArrayList<>();
    int depth = 0;
    for (Inline inline : entry) {
      int space =
          comment.isEmpty() && depth == 0 && inline instanceof Inline.Text text
              ? text.text().indexOf(' ')
              : -1;
      if (space >= 0) {
        name.add(new Inline.Text(InlineText.of(inline).substring(0, space)));
        comment.add(new Inline.Text(InlineText.of(inline).substring(space + 1)));
      } else {
        (comment.isEmpty() ? name : comment).add(inline);
      }
      if (inline instanceof Delimiter marks) {
        depth += marks.opens().size() - marks.closes();
      }
      depth += inline instanceof Inline.LinkStart ? 1 : inline instanceof Inline.LinkEnd ? -1 : 0;
    }
    boolean folder = hasChildren || InlineText.of(name).endsWith("/");
    writer.out.raw(folder ? "<li class=\"folder\">" : "<li class=\"file\">");
    inlines.writeIn(name, "\n");
    if (!comment.isEmpty()) {
      writer.out.raw("<span class=\"file-comment\">");
      inlines.writeIn(comment, "</span>\n");
    }
  }
}
