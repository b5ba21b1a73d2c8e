package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import java.util.Locale;
import java.util.Set;

/** Writes HTML tags as they are, for {@code unsafeHtml}; only addresses and ids become holes. */
final class UncheckedHtml {
  private static final Set<String> LINK_ATTRIBUTES =
      Set.of("href", "title", "class", "target", "rel");

  private UncheckedHtml() {}

  static void write(Inline.Markup markup, PageWriter writer) {
    Tag tag = markup.tag();
    boolean anchor = tag.lowerName().equals("a");
    if (anchor && (tag.closing() ? writer.elements.close("a") : openLink(markup, writer))) {
      return;
    }
    String text = markup.in().text();
    int copied = tag.start();
    for (Tag.Attribute attribute : tag.attributes()) {
      boolean id =
          attribute.name().equalsIgnoreCase("id")
              || (anchor && attribute.name().equals("name") && tag.attribute("id") == null);
      String value = attribute.text();
      if (attribute.form() != Tag.Form.HTML
          || !(id || (attribute.isMedium() && SafeAddresses.isSafeMedium(value)))) {
        continue;
      }
      int name = text.lastIndexOf(attribute.name(), text.lastIndexOf('=', attribute.start() - 1));
      writer.out.raw(text.substring(copied, Chars.trimEnd(text, copied, name)));
      if (id) {
        writer.claimId(value, markup.at());
      } else {
        writer.media(attribute.name(), value, markup.at(), markup.written(attribute));
      }
      boolean quoted = "\"'".indexOf(text.charAt(attribute.start() - 1)) >= 0;
      copied = attribute.end() + (quoted ? 1 : 0);
    }
    writer.out.raw(text.substring(copied, markup.end()));
  }

  /** Opens the tag as a link hole, if it is closed later and a hole can keep all its attributes. */
  private static boolean openLink(Inline.Markup markup, PageWriter writer) {
    Tag tag = markup.tag();
    boolean fits =
        tag.attributes().stream()
            .allMatch(it -> LINK_ATTRIBUTES.contains(it.name().toLowerCase(Locale.ROOT)));
    LinkTarget target = fits ? markup.link(tag.text("title")) : null;
    if (target == null
        || tag.selfClosing()
        || writer.inLink()
        || !writer.page.closes(tag.name())
        || !SafeAddresses.isSafeLink(target.destination())) {
      return false;
    }
    writer.elements.open("a", "", writer.startLink(target, tag.text("class"), markup.at()));
    return true;
  }
}
