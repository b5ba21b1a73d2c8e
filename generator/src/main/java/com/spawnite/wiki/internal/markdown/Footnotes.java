package com.spawnite.wiki.internal.markdown;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.markdown.block.Footnote;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.inline.InlineFootnote;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.problem.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Numbers a page's footnotes in the order of their references, and lists them at its end. */
final class Footnotes {
  static final String REFERENCE = "<sup class=\"footnote-ref\"";
  static final String BACK_LINK = "footnote-back";

  private final PageWriter writer;
  private final Map<String, Footnote> byKey = new HashMap<>();
  private final Map<Footnote, Note> numbered = new HashMap<>();
  private final List<Note> notes = new ArrayList<>();

  /** A numbered footnote, and the ids of the references to it. It has a block or a text. */
  private record Note(
      @Nullable Footnote block,
      @Nullable SourceText text,
      int at,
      int number,
      String id,
      List<String> references) {}

  Footnotes(PageWriter writer) {
    this.writer = writer;
    for (Footnote footnote : writer.blocks.footnotes) {
      if (byKey.putIfAbsent(footnote.key, footnote) != null) {
        writer.page.report(
            Code.DUPLICATE_ID,
            footnote.getStartOffset(),
            "an earlier footnote has the same label",
            "give one of the two another label");
      }
    }
  }

  Set<String> keys() {
    return byKey.keySet();
  }

  boolean isEmpty() {
    return byKey.isEmpty() && notes.isEmpty();
  }

  void writeReference(Inline.FootnoteReference reference) {
    writeReference(note(requireNonNull(byKey.get(reference.key()))), reference.at());
  }

  void writeReference(InlineFootnote inline) {
    writeReference(add(null, inline.text(), inline.at()), inline.at());
  }

  private void writeReference(Note note, int at) {
    String id = writer.ids.unique("fnref-" + note.number);
    note.references.add(id);
    writer.out.raw(REFERENCE);
    writer.id(id, at);
    writer.out.raw(">");
    writer.link(new LinkTarget("#" + note.id), "", String.valueOf(note.number), at);
    writer.out.raw("</sup>");
  }

  /** Writes every footnote. Those that nothing refers to come last, so that no text is lost. */
  void writeAll(BlockRenderer blocks, InlineRenderer inlines) {
    writer.out.raw("<section class=\"footnotes\">\n<ol>\n");
    int written = 0;
    for (Footnote footnote : writer.blocks.footnotes) {
      written = writeFrom(written, blocks, inlines);
      note(footnote);
    }
    writeFrom(written, blocks, inlines);
    writer.out.raw("</ol>\n</section>\n");
  }

  private int writeFrom(int first, BlockRenderer blocks, InlineRenderer inlines) {
    // A footnote can refer to another, which joins the list.
    for (int i = first; i < notes.size(); i++) {
      Note note = notes.get(i);
      int at = note.at;
      writer.out.raw("<li");
      writer.id(note.id, at);
      writer.out.raw(">\n");
      writer.elements.enter("");
      if (note.block != null) {
        blocks.writeAll(note.block.getFirstChild(), false);
      } else {
        writer.out.raw("<p>");
        inlines.writeIn(inlines.parse(requireNonNull(note.text)), "</p>\n");
      }
      writer.elements.leave();
      for (String reference : note.references) {
        String title = writer.page.messages().get("prose.footnote-back");
        writer.link(new LinkTarget("#" + reference, title, Range.NONE), BACK_LINK, "↩", at);
        writer.out.raw("\n");
      }
      writer.out.raw("</li>\n");
    }
    return notes.size();
  }

  private Note note(Footnote block) {
    return numbered.computeIfAbsent(block, key -> add(block, null, block.getStartOffset()));
  }

  private Note add(@Nullable Footnote block, @Nullable SourceText text, int at) {
    int number = notes.size() + 1;
    Note note =
        new Note(block, text, at, number, writer.ids.unique("fn-" + number), new ArrayList<>());
    notes.add(note);
    return note;
  }
}
