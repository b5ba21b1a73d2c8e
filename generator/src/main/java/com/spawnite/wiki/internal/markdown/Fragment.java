package com.spawnite.wiki.internal.markdown;

import java.util.ArrayList;
import java.util.List;

/** Rendered text, with holes for the parts that depend on other pages, such as links. */
public record Fragment(List<Part> parts) {
  public static final Fragment EMPTY = new Fragment(List.of());

  public boolean isEmpty() {
    return parts.isEmpty();
  }

  /** Returns the part between two {@linkplain FragmentBuilder#mark marks} of this fragment. */
  Fragment slice(long from, long to) {
    List<Part> slice = new ArrayList<>();
    int first = FragmentBuilder.part(from);
    int last = FragmentBuilder.part(to);
    for (int i = first; i <= last && i < parts.size(); i++) {
      if (parts.get(i) instanceof Text whole) {
        int start = i == first ? FragmentBuilder.offset(from) : 0;
        int end = i == last ? FragmentBuilder.offset(to) : whole.text.length();
        if (start < end) {
          slice.add(new Text(whole.text.substring(start, end)));
        }
      } else if (i < last) {
        slice.add(parts.get(i));
      }
    }
    return new Fragment(List.copyOf(slice));
  }

  /** A part of a fragment, which is either text or a hole. */
  public sealed interface Part permits Text, Hole {}

  /** Text that is written out as it is: safe HTML, or Markdown in {@link Page#markdown}. */
  public record Text(String text) implements Part {}
}
