package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.inline.Delimiter;
import com.spawnite.wiki.internal.markdown.inline.Inline;
import java.util.ArrayList;
import java.util.List;

/** Extracts plain text from parsed inlines, for a heading's anchor or an image's alt text. */
final class InlineText {
  private InlineText() {}

  /** Returns the text of the inlines, leaving out the descriptions of images. */
  static String of(List<Inline> inlines) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < inlines.size(); i++) {
      if (inlines.get(i) instanceof Inline.LinkStart start && start.image()) {
        i = endOfLink(inlines, i);
      } else {
        text.append(of(inlines.get(i)));
      }
    }
    return text.toString().replace('\n', ' ');
  }

  /** Returns the text that a heading's anchor is made of, in which an emoji is its name. */
  static String forAnchor(List<Inline> inlines) {
    List<Inline> named = new ArrayList<>(inlines);
    named.replaceAll(it -> it instanceof Inline.Drawn drawn ? new Inline.Text(drawn.anchor()) : it);
    return of(named).strip();
  }

  static String of(Inline inline) {
    if (inline instanceof Inline.Text text) {
      return text.text();
    } else if (inline instanceof Inline.CodeSpan code) {
      return code.text();
    } else if (inline instanceof Inline.Drawn drawn) {
      return drawn.text();
    } else if (inline instanceof Delimiter marks) {
      return marks.text();
    } else if (inline instanceof Inline.WikiLink link && !link.embed()) {
      return PlainText.ofWikiLink(link.target(), link.anchor(), link.label());
    }
    return inline instanceof Inline.Break ? " " : "";
  }

  /** Returns the index at which the link or image that starts at the given index ends. */
  static int endOfLink(List<Inline> inlines, int start) {
    int depth = 1;
    int i = start;
    while (depth > 0) {
      Inline inline = inlines.get(++i);
      depth += inline instanceof Inline.LinkStart ? 1 : inline instanceof Inline.LinkEnd ? -1 : 0;
    }
    return i;
  }
}
