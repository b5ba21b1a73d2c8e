package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.inline.AttributeList;
import com.spawnite.wiki.internal.markdown.inline.Delimiter;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.inline.InlineFootnote;
import com.spawnite.wiki.internal.markdown.inline.InlineGrammar;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.problem.Place;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a block's text as HTML. */
final class InlineRenderer {
  private final PageWriter writer;
  private final FragmentBuilder out;
  private final InlineGrammar grammar;
  private final Footnotes footnotes;
  private final Tags tags;
  private int emphasis;
  private boolean inHeading;

  InlineRenderer(PageWriter writer, InlineGrammar grammar, Footnotes footnotes, Tags tags) {
    this.writer = writer;
    this.out = writer.out;
    this.grammar = grammar;
    this.footnotes = footnotes;
    this.tags = tags;
  }

  List<Inline> parse(SourceText text) {
    return grammar.parse(text, writer.page, writer.blocks.links.targets, footnotes.keys());
  }

  /** Writes inlines as the whole content of an element, whose opening has been written. */
  void writeIn(List<Inline> inlines, String closer) {
    writer.elements.enter(closer);
    write(inlines, false);
    writer.elements.leave();
  }

  void writeHeading(List<Inline> inlines, String closer) {
    inHeading = true;
    writeIn(inlines, closer);
    inHeading = false;
  }

  /**
   * Writes inlines.
   *
   * @param amongTags whether they stand in no paragraph, so that text may need one
   */
  void write(List<Inline> inlines, boolean amongTags) {
    for (int i = 0; i < inlines.size(); i++) {
      Inline inline = inlines.get(i);
      if (inline instanceof Inline.Markup markup) {
        tags.write(markup);
        continue;
      }
      if (writer.elements.authored() > 0 || amongTags) {
        prepareFor(inline, amongTags);
      }
      if (inline instanceof Inline.Text text) {
        out.raw(writer.blocks.abbreviations.html(text.text()));
      } else if (inline instanceof Inline.LinkStart start) {
        int end = InlineText.endOfLink(inlines, i);
        AttributeList list =
            end + 1 < inlines.size() && inlines.get(end + 1) instanceof AttributeList next
                ? next
                : null;
        if (start.image()) {
          writeImage(start, inlines.subList(i + 1, end), list);
          i = list == null ? end : end + 1;
        } else {
          writer.elements.enter(
              writer.startLink(start.target(), list == null ? "" : list.classes(), start.at()));
        }
      } else {
        writeOther(inline);
      }
    }
  }

  void writeEmbed(Inline.WikiLink link, boolean block) {
    Place place = writer.page.place(link.written().start());
    writer.hole(
        new Hole.Embed(writer.next(), place, link.target(), link.anchor(), link.label(), block),
        link.written());
  }

  private void prepareFor(Inline inline, boolean amongTags) {
    if (inline instanceof Inline.Text text && text.text().isBlank()) {
      return;
    }
    writer.nesting.beforeText();
    String around = writer.elements.innermost();
    if (amongTags && (writer.elements.depth() == 0 || Components.holdsParagraphs(around))) {
      writer.nesting.imply("p");
    }
  }

  private void writeOther(Inline inline) {
    if (inline instanceof Delimiter marks) {
      writeMarks(marks);
    } else if (inline instanceof Inline.CodeSpan code) {
      writeCode(code);
    } else if (inline instanceof Inline.Drawn drawn) {
      out.raw(drawn.html());
    } else if (inline instanceof InlineFootnote note) {
      footnotes.writeReference(note);
    } else if (inline instanceof AttributeList list && !list.id().isEmpty()) {
      writer.anchor(list.id(), list.at());
    } else if (inline instanceof Inline.LinkEnd) {
      writer.elements.leave();
    } else if (inline instanceof Inline.Break) {
      out.raw("<br>\n");
    } else if (inline instanceof Inline.WikiLink link) {
      writeWikiLink(link);
    } else if (inline instanceof Inline.FootnoteReference reference) {
      footnotes.writeReference(reference);
    } else if (inline instanceof Inline.Widget widget) {
      Directives.write(
          widget.syntax(), widget.subject(), widget.options(), widget.written(), writer);
    } else if (inline instanceof Inline.Verbatim verbatim) {
      out.raw(verbatim.html());
    }
  }

  private void writeMarks(Delimiter marks) {
    for (int i = 0; i < marks.closes(); i++) {
      if (emphasis-- <= writer.page.maxDepth()) {
        writer.elements.leave();
      }
    }
    out.raw(marks.text());
    for (int i = marks.opens().size() - 1; i >= 0; i--) {
      if (!writer.page.isTooDeep(++emphasis, marks.at(), "marks of emphasis")) {
        writer.nesting.beforeText();
        String name = marks.opens().get(i);
        out.raw("<").raw(name).raw(">");
        writer.elements.enter("</".concat(name).concat(">"));
      }
    }
  }

  private void writeCode(Inline.CodeSpan code) {
    if (inHeading || writer.inLink() || writer.elements.isAnyOpen(Nesting.HEADINGS)) {
      out.raw("<code>").text(code.text()).raw("</code>");
    } else {
      writer.hole(
          new Hole.CodeSpan(writer.next(), writer.page.place(code.at()), code.text()), Range.NONE);
    }
  }

  private void writeWikiLink(Inline.WikiLink link) {
    if (link.embed()) {
      writeEmbed(link, false);
    } else if (writer.inLink()) {
      out.text(InlineText.of(link));
    } else {
      Place place = writer.page.place(link.written().start());
      writer.hole(
          new Hole.WikiLink(writer.next(), place, link.target(), link.anchor(), link.label()),
          link.written());
    }
  }

  private void writeImage(
      Inline.LinkStart image, List<Inline> description, @Nullable AttributeList list) {

    LinkTarget target = image.target();
    out.raw("<img");
    writer.media("src", target.destination(), image.at(), target.written());
    writeSizeAndText(description.stream().map(InlineText::of).collect(Collectors.joining()));
    if (target.title() != null) {
      out.attribute("title", target.title());
    }
    if (list != null) {
      writer.attributes(list);
    }
    out.raw(">");
  }

  /** Writes the alt text, and the size that Obsidian allows after it: {@code ![Map|300x200](…)}. */
  private void writeSizeAndText(String description) {
    int bar = description.lastIndexOf('|');
    String size = description.substring(bar + 1).strip();
    if (bar < 0 || !size.matches("\\d{1,4}(x\\d{1,4})?")) {
      out.attribute("alt", description);
      return;
    }
    int by = Chars.skipTo(size, 0, "x");
    out.attribute("alt", description.substring(0, bar).strip());
    out.attribute("width", size.substring(0, by));
    if (by < size.length()) {
      out.attribute("height", size.substring(by + 1));
    }
  }
}
