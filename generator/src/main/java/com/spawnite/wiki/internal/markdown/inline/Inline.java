package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import org.jspecify.annotations.Nullable;

/** One piece of a block's text. Whatever opens is closed later in the same list, well nested. */
public interface Inline {

  /** Text, not yet escaped. */
  record Text(String text) implements Inline {}

  /**
   * What a syntax has drawn by itself.
   *
   * @param html safe HTML
   * @param text what a title or a text alternative shows for it
   * @param anchor what stands for it in a heading's anchor
   */
  record Drawn(String html, String text, String anchor) implements Inline {}

  /** A line end that is kept. */
  record Break() implements Inline {}

  /** A code span; {@code at} is its position in the page. */
  record CodeSpan(String text, int at) implements Inline {}

  /** The start of a link's label, or of an image's description. */
  record LinkStart(LinkTarget target, boolean image, int at) implements Inline {}

  /** The end of the nearest {@link LinkStart}. */
  record LinkEnd() implements Inline {}

  /** {@code [[target#anchor|label]]}, or an embed with {@code !} before it. */
  record WikiLink(
      String target, @Nullable String anchor, @Nullable String label, boolean embed, Range written)
      implements Inline {}

  /** {@code [^label]}, for a footnote that the page has. */
  record FootnoteReference(String key, int at) implements Inline {}

  /** A directive inside a sentence, with what stands between its brackets and its braces. */
  record Widget(WidgetSyntax syntax, String subject, String options, Range written)
      implements Inline {}

  /**
   * A tag of HTML or of a component.
   *
   * @param in the text that the tag's positions are in
   * @param end the tag's end; for a script or the like, the end of the whole element
   */
  record Markup(Tag tag, SourceText in, int end) implements Inline {
    /** Returns its position in the page. */
    public int at() {
      return in.origin(tag.start());
    }

    /** Returns where in the page the attribute's value is written. */
    public Range written(Tag.Attribute attribute) {
      return in.origin(attribute.start(), attribute.end());
    }

    /** Returns where the tag's {@code href} leads, or null if that is missing or is code. */
    public @Nullable LinkTarget link(String title) {
      Tag.Attribute href = tag.attribute("href");
      return href == null || href.form() == Tag.Form.CODE
          ? null
          : new LinkTarget(href.text().strip(), title.isEmpty() ? null : title, written(href));
    }
  }

  /** HTML that is written out as it is, which only a page without the allow-list has. */
  record Verbatim(String html) implements Inline {}
}
