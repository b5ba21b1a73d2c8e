package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Aside;
import com.spawnite.wiki.internal.text.Words;
import java.util.Locale;

/** The box of an aside, a callout, an admonition or an alert. */
record AsideBox(String type, Aside.Fold fold) {
  String opener() {
    String kind = Aside.style(type);
    String classes = " class=\"aside aside-" + (kind == null ? "note" : kind) + "\"";
    return switch (fold) {
      case NEVER -> "<div" + classes + " role=\"note\">\n";
      case OPEN -> "<details" + classes + " open>\n";
      case CLOSED -> "<details" + classes + ">\n";
    };
  }

  String closer() {
    return fold == Aside.Fold.NEVER ? "</div>\n" : "</details>\n";
  }

  String titleOpener() {
    return fold == Aside.Fold.NEVER
        ? "<p class=\"aside-title\">"
        : "<summary class=\"aside-title\">";
  }

  String titleCloser() {
    return fold == Aside.Fold.NEVER ? "</p>\n" : "</summary>\n";
  }

  /** Writes a plain-text title. If the title is empty, the name of the type is shown instead. */
  void writeTitle(String title, PageWriter writer) {
    String word = type.toLowerCase(Locale.ROOT);
    String name =
        writer.page.messages().getOrElse("aside." + word, Words.capitalize(word.replace('-', ' ')));
    writer.out.raw(titleOpener()).text(title.isEmpty() ? name : title).raw(titleCloser());
  }
}
