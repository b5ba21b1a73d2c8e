package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** The text that a tag's attributes stand for. */
final class TagValues {
  private TagValues() {}

  /** Replaces character references as a browser does. */
  static String decode(String html, boolean inAttribute) {
    return html.indexOf('&') < 0 ? html : Parser.unescapeEntities(html, inAttribute);
  }

  static String of(Tag.Attribute attribute) {
    return attribute.form() == Tag.Form.HTML ? decode(attribute.value(), true) : attribute.value();
  }

  /** Returns an attribute's text, or an empty one where it is missing or is code. */
  static String of(Tag tag, String name) {
    Tag.Attribute attribute = tag.attribute(name);
    return attribute == null || attribute.form() == Tag.Form.CODE ? "" : of(attribute);
  }

  /** Returns where a tag's {@code href} leads, or null where it has none that can be read. */
  static @Nullable LinkTarget link(Inline.Markup markup, boolean titled) {
    Tag.Attribute href = markup.tag().attribute("href");
    if (href == null || href.form() == Tag.Form.CODE) {
      return null;
    }
    String title = titled ? of(markup.tag(), "title") : "";
    return new LinkTarget(of(href).strip(), title.isEmpty() ? null : title, written(markup, href));
  }

  static Range written(Inline.Markup markup, Tag.Attribute attribute) {
    return markup.in().origin(attribute.start(), attribute.end());
  }

  /** Returns whether the attribute is the address of one medium. */
  static boolean isMedium(Tag.Attribute attribute) {
    String name = attribute.name();
    return name.equalsIgnoreCase("src")
        || name.equalsIgnoreCase("poster")
        || (name.equalsIgnoreCase("srcset")
            && Chars.skipTo(attribute.value(), 0, ", \t\n") == attribute.value().length());
  }
}
