package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import com.spawnite.wiki.problem.Place;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A place in a page that is filled once the whole wiki is known. Its strings are not escaped. */
public sealed interface Hole extends Fragment.Part {
  /** Returns its position in {@link Page#holes}. */
  int index();

  /** Returns where in the page's file it was written. */
  Place place();

  /**
   * The attribute {@code id="…"} with a space before it. Left empty where a part of the page is
   * shown a second time, so that ids stay unique.
   */
  record Id(int index, Place place, String id) implements Hole {}

  /**
   * A whole {@code <a>} element: a Markdown link, an autolink, a raw link, a footnote's or a
   * card's.
   *
   * @param destination as written, after Markdown's escapes; never a script's address
   * @param attributes further attributes, as safe HTML with a space before each; never {@code
   *     class}
   * @param cssClass the element's classes as safe HTML, or an empty string
   */
  record Link(
      int index,
      Place place,
      String destination,
      String attributes,
      String cssClass,
      Fragment label)
      implements Hole {}

  /**
   * A whole link, written {@code [[target#anchor|label]]}.
   *
   * @param target a page, an entry or a file; empty for this page
   * @param anchor a heading's text or anchor, or {@code ^block}
   */
  record WikiLink(
      int index, Place place, String target, @Nullable String anchor, @Nullable String label)
      implements Hole {}

  /**
   * An image, a medium or another page, written {@code ![[target#anchor|label]]}.
   *
   * @param label a size ({@code 300}, {@code 300x200}), a text alternative, or both around a bar
   * @param block whether it stands alone, outside any paragraph
   */
  record Embed(
      int index,
      Place place,
      String target,
      @Nullable String anchor,
      @Nullable String label,
      boolean block)
      implements Hole {}

  /** The value of a {@code src} or {@code poster} attribute, between its quotes. */
  record Media(int index, Place place, String destination) implements Hole {}

  /**
   * A whole {@code <code>} element outside links and headings, which may name an entry or a file.
   */
  record CodeSpan(int index, Place place, String text) implements Hole {}

  /**
   * A directive, written {@code :name[subject]{options}}.
   *
   * @param subject empty where it was left out
   * @param options as they are written, with their escapes
   * @param inLink whether it stands in a link's label, where it cannot be a link itself
   */
  record Widget(
      int index,
      Place place,
      WidgetSyntax syntax,
      String subject,
      Map<String, String> options,
      boolean inLink)
      implements Hole {
    /** Returns an option without the escapes that a template prints, or null if it is empty. */
    public @Nullable String text(String option) {
      return Directives.text(options, option);
    }
  }
}
