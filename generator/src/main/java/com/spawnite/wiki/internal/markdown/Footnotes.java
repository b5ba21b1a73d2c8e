package com.spawnite.wiki.internal.markdown;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.markdown.block.Footnote;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Range;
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

  /** A numbered footnote, and the ids of the references to it. */
  private record Note(Footnote block, int number, String id, List<String> references) {}

  Footnotes(PageWriter writer) {
    this.writer = writer;
    for (Footnote footnote : writer.blocks.footnotes()) {
      if (byKey.putIfAbsent(footnote.key(), footnote) != null) {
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

  void writeReference(Inline.FootnoteReference reference) {
    Note note = note(requireNonNull(byKey.get(reference.key())));
    String id = writer.ids.unique("fnref-" + note.number);
    note.references.add(id);
    writer.out.raw(REFERENCE);
    writer.id(id, reference.at());
    writer.out.raw(">");
    writeLink(note.id, null, "", String.valueOf(note.number), reference.at());
    writer.out.raw("</sup>");
  }

  /** Writes every footnote. Those that nothing refers to come last, so that no text is lost. */
  void writeAll(BlockRenderer blocks) {
    writer.out.raw("<section class=\"footnotes\">\n<ol>\n");
    int written = 0;
    for (Footnote footnote : writer.blocks.footnotes()) {
      written = writeFrom(written, blocks);
      note(footnote);
    }
    writeFrom(written, blocks);
    writer.out.raw("</ol>\n</section>\n");
  }

  private int writeFrom(int first, BlockRenderer blocks) {
    // A footnote can refer to another, which joins the list.
    for (int i = first; i < notes.size(); i++) {
      Note note = notes.get(i);
      int at = note.block.getStartOffset();
      writer.out.raw("<li");
      writer.id(note.id, at);
      writer.out.raw(">\n");
      writer.elements.enter("");
      blocks.writeAll(note.block.getFirstChild(), false);
      writer.elements.leave();
      for (String reference : note.references) {
        writeLink(reference, writer.page.messages().get("prose.footnote-back"), BACK_LINK, "↩", at);
        writer.out.raw("\n");
      }
      writer.out.raw("</li>\n");
    }
    return notes.size();
  }

  private Note note(Footnote block) {
    Note note = numbered.get(block);
    if (note == null) {
      int number = notes.size() + 1;
      note = new Note(block, number, writer.ids.unique("fn-" + number), new ArrayList<>());
      numbered.put(block, note);
      notes.add(note);
    }
    return note;
  }

  private void writeLink(String id, @Nullable String title, String cssClass, String label, int at) {
    Runnable end = writer.startLink(new LinkTarget("#" + id, title, Range.NONE), cssClass, at);
    writer.out.raw(label);
    end.run();
  }
}
