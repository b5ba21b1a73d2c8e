package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.text.Html;
import java.util.ArrayList;
import java.util.List;

/** Builds a fragment. All the text between two holes becomes one part. */
public final class FragmentBuilder {
  private final List<Fragment.Part> parts = new ArrayList<>();
  private final StringBuilder tail = new StringBuilder(512);

  static int part(long mark) {
    return (int) (mark >>> Integer.SIZE);
  }

  static int offset(long mark) {
    return (int) mark;
  }

  /** Returns a mark: the current part's index and the offset in its text, packed into a long. */
  public long mark() {
    return (long) parts.size() << Integer.SIZE | tail.length();
  }

  public FragmentBuilder raw(String text) {
    tail.append(text);
    return this;
  }

  public FragmentBuilder text(String text) {
    Html.escape(text, tail);
    return this;
  }

  public FragmentBuilder attribute(String name, String value) {
    return raw(" ").raw(name).raw("=\"").text(value).raw("\"");
  }

  public void hole(Hole hole) {
    flush();
    parts.add(hole);
  }

  /** Removes what was written since the mark, and returns it. */
  public Fragment cut(long mark) {
    if (part(mark) == parts.size()) {
      String text = tail.substring(offset(mark));
      tail.setLength(offset(mark));
      return text.isEmpty() ? Fragment.EMPTY : new Fragment(List.of(new Fragment.Text(text)));
    }
    long end = mark();
    flush();
    Fragment taken = new Fragment(parts).slice(mark, end);
    if (parts.get(part(mark)) instanceof Fragment.Text before) {
      tail.append(before.text(), 0, offset(mark));
    }
    parts.subList(part(mark), parts.size()).clear();
    return taken;
  }

  public Fragment build() {
    flush();
    return new Fragment(List.copyOf(parts));
  }

  private void flush() {
    if (!tail.isEmpty()) {
      parts.add(new Fragment.Text(tail.toString()));
      tail.setLength(0);
    }
  }
}
