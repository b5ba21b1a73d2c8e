package com.spawnite.wiki.internal.markdown;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes where each section of a page starts and ends while the page is written. */
final class Outline {
  private final FragmentBuilder out;
  private final List<Span> headings = new ArrayList<>();
  private final List<Span> others = new ArrayList<>();
  private final Deque<Span> open = new ArrayDeque<>();
  private int sourceEnd;

  private static final class Span {
    final String anchor;
    final long from;
    final int sourceFrom;
    String heading = "";
    int level;
    int depth;
    long textFrom;
    long to;
    int sourceTo;

    Span(String anchor, long from, int sourceFrom) {
      this.anchor = anchor;
      this.from = from;
      this.sourceFrom = sourceFrom;
    }
  }

  Outline(FragmentBuilder out) {
    this.out = out;
  }

  /** Notes that the blocks written so far end here in the source. */
  void reached(int offset) {
    sourceEnd = Math.max(sourceEnd, offset);
  }

  /** Starts a heading's section. The depth is the number of elements that are open around it. */
  void startHeading(int level, String anchor, String text, int depth, int offset) {
    while (!open.isEmpty() && open.peek().depth == depth && open.peek().level >= level) {
      end(open.pop(), offset);
    }
    Span section = new Span(anchor, out.mark(), offset);
    section.heading = text;
    section.level = level;
    section.depth = depth;
    headings.add(section);
    open.push(section);
  }

  void endHeading() {
    headings.get(headings.size() - 1).textFrom = out.mark();
  }

  /** Starts the section of the heading that gave the title, which is the whole page. */
  void startTitle(String anchor) {
    Span page = new Span(anchor, 0, 0);
    others.add(page);
    open.push(page);
  }

  /** Records a block that has a {@code ^id} and has just been written. */
  void addBlock(String anchor, long from, int sourceFrom) {
    Span block = new Span(anchor, from, sourceFrom);
    others.add(block);
    end(block, sourceEnd);
  }

  /** Ends the sections that lie deeper than this depth, because their element is closing. */
  void closeDownTo(int depth) {
    while (!open.isEmpty() && open.peek().depth > depth) {
      end(open.pop(), sourceEnd);
    }
  }

  List<Page.Section> sections(Fragment body, long end) {
    Page.Section[] sections = new Page.Section[headings.size() + 1];
    long to = end;
    for (int i = headings.size(); i > 0; i--) {
      Span at = headings.get(i - 1);
      sections[i] = new Page.Section(at.level, at.anchor, at.heading, body, at.textFrom, to);
      to = at.from;
    }
    sections[0] = new Page.Section(0, "", "", body, 0, to);
    return List.of(sections);
  }

  Map<String, Page.Extent> extents(MarkdownCopy markdown) {
    Map<String, Page.Extent> extents = new HashMap<>();
    for (List<Span> spans : List.of(headings, others)) {
      for (Span at : spans) {
        long from = markdown.mark(at.sourceFrom);
        extents.put(at.anchor, new Page.Extent(at.from, at.to, from, markdown.mark(at.sourceTo)));
      }
    }
    return Collections.unmodifiableMap(extents);
  }

  private void end(Span span, int offset) {
    span.to = out.mark();
    span.sourceTo = offset;
  }
}
