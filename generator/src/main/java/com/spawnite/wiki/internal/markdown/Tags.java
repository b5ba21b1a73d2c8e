package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.inline.Inline;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.Comments;
import com.spawnite.wiki.internal.markdown.scan.Escapes;
import com.spawnite.wiki.internal.markdown.scan.Lookahead;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.spawnite.wiki.internal.markdown.scan.Tag;
import com.spawnite.wiki.internal.markdown.scan.TagNames;
import com.spawnite.wiki.internal.markdown.scan.TagScanner;
import java.util.Set;

/** Passes each tag to the right writer: for components, allowed HTML or unchecked HTML. */
final class Tags {
  private final PageWriter writer;
  private final AllowedHtml allowed;
  private final Components components;

  Tags(PageWriter writer) {
    this.writer = writer;
    this.allowed = new AllowedHtml(writer);
    this.components = new Components(writer);
  }

  void write(Inline.Markup markup) {
    if (TagNames.isComponent(markup.tag(), writer.page)) {
      components.write(markup);
    } else if (writer.page.unsafeHtml()) {
      UncheckedHtml.write(markup, writer);
    } else {
      allowed.write(markup);
    }
  }

  /** Writes an HTML block, which holds tags and text but no Markdown. */
  void writeBlock(SourceText block) {
    String html = block.text();
    Lookahead ahead = new Lookahead(html);
    PageSource page = writer.page;
    int copied = 0;
    int at = 0;
    while ((at = Chars.skipTo(html, at, "<%")) < html.length()) {
      int end = page.hasExtensions() ? commentEnd(block, ahead, at) : -1;
      Tag tag =
          end < 0 && html.charAt(at) == '<'
              ? TagScanner.scan(ahead, at, TagScanner.Grammar.BROWSER)
              : null;
      if (end >= 0) {
        writeText(html.substring(copied, at));
        page.hide(block.origin(at, end));
      } else if (tag != null && TagNames.isMarkup(tag, html, page)) {
        writeText(html.substring(copied, at));
        end = TagNames.elementEnd(tag, ahead);
        write(new Inline.Markup(tag, block, end));
      } else {
        at++;
        continue;
      }
      copied = end;
      at = end;
    }
    writeText(html.endsWith("\n") ? html.substring(copied) : html.substring(copied) + "\n");
  }

  private int commentEnd(SourceText block, Lookahead ahead, int at) {
    String html = block.text();
    boolean literal = html.charAt(at) == '%' && writer.elements.isAnyOpen(Set.of("pre", "code"));
    int end = literal ? -1 : Comments.end(ahead, at, writer.page);
    if (end >= 0 || !html.startsWith("<!--", at)) {
      return end;
    }
    Comments.reportUnclosed(block.origin(at), writer.page);
    return html.length();
  }

  private void writeText(String html) {
    if (writer.page.unsafeHtml() || html.isBlank()) {
      writer.out.raw(html);
    } else {
      writer.nesting.beforeText();
      writer.out.text(Escapes.decodeHtml(html, false));
    }
  }
}
