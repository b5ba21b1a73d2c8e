package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of a card of values.
 *
 * @param text a scalar as the data writes it; for a huge value, its summary
 * @param whole a huge value as text
 * @param children the rows of a group, or the scalars of a list
 * @param links the entries that the value made links to
 */
public record Property(
    String key,
    Shape shape,
    String text,
    String whole,
    List<Property> children,
    List<EntryNode> links,
    @Nullable Inherited inherited) {

  /** The record that a value is inherited from, with its page if it is an entry. */
  public record Inherited(String title, @Nullable OutputPath url) {}

  /** Returns what stands side by side in this row: a list's items, and then the row itself. */
  public List<Property> values() {
    return shape == Shape.LIST
        ? Stream.concat(children.stream(), Stream.of(this)).toList()
        : List.of(this);
  }

  /** Tells whether its text is the label of its links, and so is not shown a second time. */
  public boolean isLink() {
    return !links.isEmpty() && (shape == Shape.NUMBER || shape == Shape.STRING);
  }

  /** How a value is drawn. */
  public enum Shape {
    NUMBER,
    STRING,
    BOOLEAN,
    /** A muted word: {@code function}, {@code null}, {@code empty}. */
    WORD,
    /** Scalars, side by side. */
    LIST,
    /** Rows, indented. */
    GROUP,
    HUGE
  }
}
