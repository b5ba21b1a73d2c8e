package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.problem.Code;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Rewrites a page's HTML tags with only what the allow-list permits, and reports the rest. */
record AllowedHtml(PageWriter writer) {
  private static final String HINT = "remove it, or set unsafeHtml: true in wiki.yml";

  /** These attributes are dropped without a warning, since a reader would not miss them. */
  private static final Set<String> DROPPED_SILENTLY =
      Set.of("target", "rel", "markdown", "slot", "key");

  void write(Inline.Markup markup) {
    Tag tag = markup.tag();
    String name = tag.lowerName();
    if (tag.closing() && !name.equals("br")) {
      writer.elements.close(name);
    } else if (!AllowList.allows(name)) {
      drop(markup);
      if (name.equals("iframe")) {
        linkToFrame(markup);
      }
    } else if (!writer.canOpenTag(markup.at()) || !writer.nesting.admit(name)) {
      writer.out.raw(" ");
    } else if (name.equals("a")) {
      openAnchor(markup);
    } else {
      openElement(markup, name);
    }
  }

  private void drop(Inline.Markup markup) {
    boolean whole = markup.end() > markup.tag().end();
    String what = "<" + markup.tag().lowerName() + ">" + (whole ? " and its content" : "");
    writer.page.report(Code.DROPPED_HTML, markup.at(), "dropped " + what, HINT);
    if (whole) {
      writer.page.hide(markup.in().origin(markup.tag().start(), markup.end()));
    }
  }

  /** Leaves the reader a link to the video or the page that a frame would have shown. */
  private void linkToFrame(Inline.Markup markup) {
    String video = "youtube(?:-nocookie)?\\.com/embed/([\\w-]{11})(?:\\?.*)?$";
    String address = markup.tag().text("src").strip().replaceFirst(video, "youtube.com/watch?v=$1");
    if (address.matches("(https?:)?//.+")) {
      String title = markup.tag().text("title");
      writer.nesting.beforeText();
      writer.link(
          new LinkTarget(address), "link-button", title.isBlank() ? address : title, markup.at());
    }
  }

  private void openElement(Inline.Markup markup, String name) {
    writer.out.raw("<").raw(name);
    Set<String> written = new HashSet<>();
    for (Tag.Attribute attribute : markup.tag().attributes()) {
      String key = key(attribute);
      if (!isAllowed(markup, attribute, name) || !written.add(key)) {
        continue;
      }
      String value = attribute.text();
      if (key.equals("id")) {
        writer.claimId(value, markup.at());
      } else if (attribute.isMedium()) {
        writer.media(key, value.strip(), markup.at(), markup.written(attribute));
      } else {
        writer.out.attribute(key, value);
      }
    }
    writer.out.raw(name.equals("img") && !written.contains("alt") ? " alt=\"\">" : ">");
    if (!TagNames.isVoid(name)) {
      boolean block = TagNames.isBlock(name);
      writer.elements.open(name, "</" + name + (block ? ">\n" : ">"), null);
      if (markup.tag().selfClosing()) {
        writer.elements.close(name);
      }
    }
  }

  /** Opens an {@code <a>}, which can be a link, the target of a link, or both. */
  private void openAnchor(Inline.Markup markup) {
    Tag tag = markup.tag();
    for (Tag.Attribute attribute : tag.attributes()) {
      isAllowed(markup, attribute, "a");
    }
    for (String id : new LinkedHashSet<>(List.of(tag.text("id"), tag.text("name")))) {
      if (!id.isEmpty()) {
        writer.anchor(id, markup.at());
      }
    }
    LinkTarget target = markup.link(tag.text("title"));
    if (target != null && !tag.selfClosing()) {
      String classes = tag.text(tag.attribute("class") == null ? "className" : "class");
      writer.elements.open("a", "", writer.startLink(target, classes, markup.at()));
    }
  }

  /** Returns whether the attribute is kept, and reports it where it is not. */
  private boolean isAllowed(Inline.Markup markup, Tag.Attribute attribute, String element) {
    String key = key(attribute);
    boolean listed =
        AllowList.allows(element, key) && (!key.equals("srcset") || attribute.isMedium());
    boolean code = attribute.form() == Tag.Form.CODE;
    if ((!listed || code) && !DROPPED_SILENTLY.contains(key)) {
      writer.page.report(
          Code.DROPPED_HTML,
          markup.at(),
          "dropped the attribute " + attribute.name() + " of <" + element + ">",
          listed ? "write its value in quotes: the code in a page is never run" : HINT);
    }
    return listed && !code;
  }

  private static String key(Tag.Attribute attribute) {
    String name = attribute.name();
    return name.equals("className") ? "class" : name.toLowerCase(Locale.ROOT);
  }
}
