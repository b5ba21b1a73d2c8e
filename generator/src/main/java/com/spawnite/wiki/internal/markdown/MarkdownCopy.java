package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.LinkDefinitions;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The page's source with its hidden stretches left out, and holes for what is to be rewritten. */
final class MarkdownCopy {
  private final String source;
  private final List<Edit> edits = new ArrayList<>();
  private final List<Run> runs = new ArrayList<>();
  private final FragmentBuilder out = new FragmentBuilder();
  private int newlines = 2;

  private record Edit(int start, int end, @Nullable Hole hole) implements Comparable<Edit> {
    @Override
    public int compareTo(Edit other) {
      return start != other.start ? start - other.start : other.end - end;
    }
  }

  /** A stretch of the source, and the mark at which its copy starts. */
  private record Run(int start, int end, long mark) {}

  MarkdownCopy(String source) {
    this.source = source;
  }

  void replace(Range range, Hole hole) {
    if (!range.isEmpty()) {
      edits.add(new Edit(range.start(), range.end(), hole));
    }
  }

  /** Leaves out the definitions that no link uses: {@code [//]: # (…)} is a way to comment. */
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

  /** Returns the mark in the built copy of a position in the source. */
  long mark(int offset) {
    int low = 0;
    int high = runs.size() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (runs.get(middle).end >= offset) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    Run run = runs.get(low);
    return run.mark + Math.max(0, Math.min(offset, run.end) - run.start);
  }

  /** A stretch that has its lines to itself takes them with it. */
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

  /** Copies a stretch, without piling up the blank lines around what was left out before it. */
  private void copy(int from, int end) {
    int start = from;
    while (newlines >= 2 && start < end && source.charAt(start) == '\n') {
      start++;
    }
    runs.add(new Run(start, end, out.mark()));
    out.raw(source.substring(start, end));
    int last = end;
    while (last > start && source.charAt(last - 1) == '\n') {
      last--;
    }
    newlines = (last == start ? newlines : 0) + end - last;
  }
}
