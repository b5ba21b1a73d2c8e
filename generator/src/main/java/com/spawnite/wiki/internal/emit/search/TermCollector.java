package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Gathers the terms of a run of documents, making no object for a term that it has seen. */
final class TermCollector implements Tokenizer.Sink {
  /** The weight of a term that only its page's title has. Any other weighs more. */
  static final int TITLE_ONLY = 6;

  private static final int PRESENT = 7;
  private static final int MOST_FOR_REPEATS = 12;
  private static final int IN_HEADING = 10;
  private static final int IN_TITLE_OF_LEAD = 18;
  private static final int USUAL_SECTION_LENGTH = 400;

  private final Tokenizer tokenizer = new Tokenizer();
  private final List<Term> inSection = new ArrayList<>();
  private @Nullable Term[] table = new Term[1 << 12];
  private int termCount;
  private int section;
  private Field field = Field.TEXT;

  private enum Field {
    TITLE,
    HEADING,
    TEXT
  }

  private static final class Term {
    final char[] chars;
    final int hash;
    final Postings postings = new Postings();
    int section = -1;
    int repeats;
    boolean inTitle;
    boolean inHeading;

    Term(char[] chars, int hash) {
      this.chars = chars;
      this.hash = hash;
    }
  }

  /** Adds a document whose first section has this number, which is past all earlier ones. */
  void add(Document document, List<Document.Section> sections, int firstSection) {
    section = firstSection;
    String names = Words.composed(document.names());
    for (Document.Section part : sections) {
      scan(Field.TITLE, names);
      scan(Field.HEADING, part.heading());
      scan(Field.TEXT, part.text());
      // An entry's name is found among the entries; any other page's title stands for its lead.
      boolean titleLeads = section == firstSection && !(document.node() instanceof EntryNode);
      // BM25's saturation, in hundredths.
      int damping = 30 + 90 * Math.min(part.text().length(), 1 << 20) / USUAL_SECTION_LENGTH;
      for (int i = 0; i < inSection.size(); i++) {
        Term term = inSection.get(i);
        term.postings.add(section, weight(term, damping, titleLeads));
      }
      inSection.clear();
      section++;
    }
  }

  void forEach(BiConsumer<String, Postings> action) {
    for (Term term : table) {
      if (term != null) {
        action.accept(new String(term.chars), term.postings);
      }
    }
  }

  private void scan(Field scanned, String text) {
    field = scanned;
    tokenizer.scan(Words.composed(text), this);
  }

  private static int weight(Term term, int damping, boolean titleLeads) {
    int title = !term.inTitle ? 0 : titleLeads ? IN_TITLE_OF_LEAD : TITLE_ONLY;
    if (term.repeats == 0 && !term.inHeading) {
      return title;
    }
    int repeats = 100 * Math.min(term.repeats, 1000);
    return PRESENT
        + MOST_FOR_REPEATS * repeats / (repeats + damping)
        + (term.inHeading ? IN_HEADING : 0)
        + title;
  }

  @Override
  public void accept(char[] chars, int length, int start, int end, Tokenizer.Cut cut) {
    Term term = find(chars, length);
    if (term.section != section) {
      term.section = section;
      term.repeats = 0;
      term.inTitle = false;
      term.inHeading = false;
      inSection.add(term);
    }
    if (field == Field.TEXT) {
      term.repeats++;
    } else if (field == Field.TITLE) {
      term.inTitle = true;
    } else {
      term.inHeading = true;
    }
  }

  private Term find(char[] chars, int length) {
    int hash = 0;
    for (int i = 0; i < length; i++) {
      hash = (hash ^ chars[i]) * 0x01000193;
    }
    hash ^= hash >>> 15;
    int mask = table.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      Term term = table[slot];
      if (term == null) {
        return insert(new Term(Arrays.copyOf(chars, length), hash));
      }
      if (term.hash == hash && spells(term.chars, chars, length)) {
        return term;
      }
    }
  }

  private static boolean spells(char[] known, char[] chars, int length) {
    if (known.length != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (known[i] != chars[i]) {
        return false;
      }
    }
    return true;
  }

  private Term insert(Term term) {
    if (++termCount * 2 > table.length) {
      @Nullable Term[] old = table;
      table = new Term[old.length * 4];
      for (Term known : old) {
        if (known != null) {
          place(known);
        }
      }
    }
    place(term);
    return term;
  }

  private void place(Term term) {
    int mask = table.length - 1;
    int slot = term.hash & mask;
    while (table[slot] != null) {
      slot = (slot + 1) & mask;
    }
    table[slot] = term;
  }
}
