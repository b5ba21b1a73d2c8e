package com.spawnite.wiki.internal.markdown;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.markdown.block.LinkDefinitions;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies a page's source without its hidden ranges, and with holes where links are rewritten. */
final class MarkdownCopy {
  private final String source;
  private final List<Edit> edits = new ArrayList<>();
  private final NavigableMap<Integer, Run> runsByEnd = new TreeMap<>();
  private final FragmentBuilder out = new FragmentBuilder();
  private int newlines = 2;

  private record Edit(int start, int end, @Nullable Hole hole) implements Comparable<Edit> {
    @Override
    public int compareTo(Edit other) {
      return start != other.start ? start - other.start : other.end - end;
    }
  }

  /** The start of a copied range in the source, and the mark at which its copy starts. */
  private record Run(int start, long mark) {}

  MarkdownCopy(String source) {
    this.source = source;
  }

  void replace(Range range, Hole hole) {
    if (!range.isEmpty()) {
      edits.add(new Edit(range.start(), range.end(), hole));
    }
  }

  /** Leaves out unused link definitions, since authors write comments as {@code [//]: # (…)}. */
  void dropUnused(List<LinkDefinitions.Written> definitions) {
    if (definitions.isEmpty()) {
      return;
    }
    BitSet used = new BitSet();
    edits.forEach(edit -> used.set(edit.start));
    for (LinkDefinitions.Written definition : definitions) {
      if (!used.get(definition.destination().start())) {
        edits.add(withOwnLine(definition.whole()));
      }
    }
  }

  Fragment build(List<Range> hidden) {
    for (Range range : hidden) {
      edits.add(withOwnLine(range));
    }
    Collections.sort(edits);
    int at = 0;
    for (Edit edit : edits) {
      if (edit.start >= at) {
        copy(at, edit.start);
        if (edit.hole != null) {
          out.hole(edit.hole);
          newlines = 0;
        }
      }
      at = Math.max(at, edit.end);
    }
    copy(at, source.length());
    return out.build();
  }

  /** Returns the mark in the built copy that corresponds to a position in the source. */
  long mark(int offset) {
    Run run = requireNonNull(runsByEnd.ceilingEntry(offset)).getValue();
    return run.mark + Math.max(0, offset - run.start);
  }

  /** Returns an edit that removes the range, and its whole lines if nothing else is on them. */
  private Edit withOwnLine(Range range) {
    int start = range.start();
    while (Chars.isSpace(Chars.at(source, start - 1))) {
      start--;
    }
    return !range.isEmpty()
            && Chars.at(source, start - 1) == '\n'
            && source.charAt(range.end() - 1) != '\n'
            && Chars.endsLine(source, range.end())
        ? new Edit(start, Math.min(source.length(), Chars.lineEnd(source, range.end()) + 1), null)
        : new Edit(range.start(), range.end(), null);
  }

  /** Copies a range, skipping the extra blank lines that removed text would leave before it. */
  private void copy(int from, int end) {
    int start = from;
    while (newlines >= 2 && start < end && source.charAt(start) == '\n') {
      start++;
    }
    runsByEnd.putIfAbsent(end, new Run(start, out.mark()));
    out.raw(source.substring(start, end));
    int last = end;
    while (last > start && source.charAt(last - 1) == '\n') {
      last--;
    }
    newlines = (last == start ? newlines : 0) + end - last;
  }
}
