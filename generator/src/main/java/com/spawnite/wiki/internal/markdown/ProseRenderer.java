package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Heading;
import com.spawnite.wiki.internal.markdown.block.TagLines;
import com.spawnite.wiki.internal.markdown.inline.AttributeList;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.vladsch.flexmark.ast.Paragraph;
import com.vladsch.flexmark.util.ast.Node;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes headings and paragraphs, and finds the page's opening paragraph. */
final class ProseRenderer {
  private static final Set<String> PLAIN_WRAPPERS =
      Set.of("div", "section", "article", "center", Components.FRAGMENT);
  private static final Set<String> PARAGRAPH_HOLDERS = Set.of("", ":::", "Steps");
  // Obsidian generates ids of six characters. A shorter number is likely an exponent, as in 10 ^2.
  private static final int SHORTEST_NUMERIC_ID = 6;

  private final PageWriter writer;
  private final FragmentBuilder out;
  private final InlineRenderer inlines;
  private long openingFrom;
  private long openingTo;
  private @Nullable Node lastBlock;
  private long lastBlockFrom;

  ProseRenderer(PageWriter writer, InlineRenderer inlines) {
    this.writer = writer;
    this.out = writer.out;
    this.inlines = inlines;
    for (Heading heading : writer.blocks.headings) {
      if (heading.customId() != null) {
        writer.ids.reserve(heading.customId());
      }
    }
  }

  Fragment opening(Fragment body) {
    return body.slice(openingFrom, openingTo);
  }

  /** Remembers the last block, since a {@code ^id} alone on the next line refers to it. */
  void wrote(@Nullable Node block, long from) {
    lastBlock = block;
    lastBlockFrom = from;
  }

  /** Returns a heading's id: its custom id if that is available, or else one made from its text. */
  String anchor(Heading heading, List<Inline> parsed) {
    String custom = heading.customId();
    AttributeList list = takeAttributes(parsed);
    if (custom == null && list != null && !list.id().isEmpty()) {
      custom = list.id();
    }
    return custom != null && writer.ids.claim(custom, heading.start())
        ? custom
        : writer.ids.unique(Anchors.slug(InlineText.forAnchor(parsed)));
  }

  void writeHeading(Heading heading) {
    List<Inline> parsed = inlines.parse(heading.text());
    String text = InlineText.of(parsed).strip();
    String anchor = anchor(heading, parsed);
    boolean inOutline = !writer.inLink();
    if (inOutline) {
      writer.outline.startHeading(
          heading.level(), anchor, text, writer.elements.depth(), heading.start());
    }
    String name = "h".concat(String.valueOf(heading.level()));
    out.raw("<").raw(name);
    writer.id(anchor, heading.start());
    out.raw(">");
    inlines.writeHeading(parsed, "</".concat(name).concat(">\n"));
    if (inOutline) {
      writer.outline.endHeading();
    }
  }

  void writeParagraph(Paragraph block, SourceText whole, boolean tight) {
    if (whole.isEmpty()) {
      return;
    }
    int caret = writer.page.hasExtensions() ? blockIdStart(whole.text()) : -1;
    List<Inline> parsed = inlines.parse(caret < 0 ? whole : whole.part(0, caret));
    String id = caret < 0 ? null : whole.text().substring(caret);
    if (id != null && !writer.ids.claim(id, whole.origin(caret))) {
      id = null;
    }
    if (id == null && isBlank(parsed)) {
      return;
    }
    boolean bare = (tight && writer.elements.innermost().isEmpty()) || isInsideTextElement(block);
    if (bare) {
      writer.nesting.beforeText();
    } else {
      writer.nesting.beforeBlock();
    }
    if (id != null) {
      writeWithId(block, parsed, bare, id, whole.origin(caret));
    } else if (parsed.size() == 1
        && parsed.get(0) instanceof Inline.WikiLink link
        && link.embed()) {
      inlines.writeEmbed(link, true);
      out.raw("\n");
    } else {
      write(parsed, bare, null, 0);
    }
  }

  private void writeWithId(Paragraph block, List<Inline> parsed, boolean bare, String id, int at) {
    Node named =
        parsed.isEmpty() && Objects.equals(lastBlock, block.getPrevious()) ? lastBlock : null;
    long from = named == null ? out.mark() : lastBlockFrom;
    int depth = writer.elements.depth();
    boolean inOutline = !writer.inLink();
    write(parsed, bare || parsed.isEmpty(), id, at);
    writer.outline.reached(block.getEndOffset());
    // A tag in the block may have closed an element around it, and half an element is no section.
    if (inOutline && writer.elements.depth() == depth) {
      writer.outline.addBlock(id, from, (named == null ? block : named).getStartOffset());
    }
  }

  private void write(List<Inline> parsed, boolean bare, @Nullable String id, int at) {
    boolean opening =
        openingTo == 0 && !bare && writer.elements.areAll(PLAIN_WRAPPERS) && isProse(parsed);
    long from = out.mark();
    String name = bare ? "span" : "p";
    if (!bare || id != null) {
      out.raw("<").raw(name);
      AttributeList list = id == null ? takeAttributes(parsed) : null;
      if (id != null) {
        writer.id(id, at);
      } else if (list != null) {
        writer.attributes(list);
      }
      out.raw(">");
    }
    String closer = !bare ? "</p>" : id != null ? "</span>" : "";
    long empty = out.mark() + closer.length();
    // A closing tag in the text takes effect only once the paragraph has been measured.
    writer.elements.enter("");
    inlines.writeIn(parsed, closer);
    if (id == null && out.mark() == empty) {
      out.cut(from);
    } else if (opening) {
      openingFrom = from;
      openingTo = out.mark();
    }
    writer.elements.leave();
    out.raw("\n");
  }

  /** Removes and returns the attribute list that ends a block's text and describes the block. */
  private static @Nullable AttributeList takeAttributes(List<Inline> parsed) {
    int last = parsed.size() - 1;
    if (last > 0 && parsed.get(last) instanceof AttributeList list && !list.attached()) {
      parsed.remove(last);
      return list;
    }
    return null;
  }

  /** In MDX, the text of a {@code <summary>} or of a link may stand on lines of its own. */
  private boolean isInsideTextElement(Paragraph block) {
    if (!(block.getPrevious() instanceof TagLines && block.getNext() instanceof TagLines)) {
      return false;
    }
    String around = writer.elements.innermost();
    boolean holdsBlocks = TagNames.isBlock(around) || PARAGRAPH_HOLDERS.contains(around);
    return !holdsBlocks
        || around.equals("p")
        || around.equals("summary")
        || Nesting.HEADINGS.contains(around);
  }

  /** Returns where the {@code ^id} that ends the text starts, or -1. */
  private static int blockIdStart(String text) {
    int start = text.length();
    boolean numeric = true;
    while (Chars.isAlphanumeric(Chars.at(text, start - 1)) || Chars.at(text, start - 1) == '-') {
      numeric &= !Chars.isLetter(text.charAt(--start));
    }
    return Chars.at(text, start - 1) == '^'
            && Chars.isWhitespace(Chars.at(text, start - 2))
            && (!numeric || text.length() - start >= SHORTEST_NUMERIC_ID)
        ? start - 1
        : -1;
  }

  private static boolean isBlank(List<Inline> parsed) {
    return parsed.stream().allMatch(it -> it instanceof Inline.Text text && text.text().isBlank());
  }

  /** Returns whether a paragraph has any words. A row of pictures or badges has none. */
  private static boolean isProse(List<Inline> parsed) {
    return !InlineText.of(parsed).isBlank();
  }
}
