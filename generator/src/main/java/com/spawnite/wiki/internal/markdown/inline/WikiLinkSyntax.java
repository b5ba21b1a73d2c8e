package com.spawnite.wiki.internal.markdown.inline;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.LinkSyntax;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.path.Media;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses Obsidian's {@code [[Page#Heading|label]]} and {@code ![[embed]]}. */
final class WikiLinkSyntax {

  private WikiLinkSyntax() {}

  static boolean parse(InlineReader in, int at) {
    boolean embed = in.at(at) == '!';
    int open = embed ? at + 1 : at;
    int end = LinkSyntax.wikiLinkEnd(in.text, open);
    if (end < 0 || isCommonMarkLink(in, open, end)) {
      return false;
    }
    String inside = in.text.substring(open + 2, end - 2).replace("\\|", "|");
    if (in.page.has(PageInput.Quirk.LABEL_FIRST) && !embed) {
      int split = Chars.skipTo(inside, 0, "|");
      String first = inside.substring(0, split).strip();
      String second = after(inside, split);
      int dot = first.lastIndexOf('.');
      embed =
          dot >= 0 && Media.PICTURES.contains(first.substring(dot + 1).toLowerCase(Locale.ROOT));
      if (second != null) {
        inside = embed ? first + "|" + altOption(second) : second + "|" + first;
      }
    }
    int bar = Chars.skipTo(inside, 0, "|");
    String address = inside.substring(0, bar);
    int hash = Chars.skipTo(address, 0, "#");
    String target = address.substring(0, hash).strip();
    String anchor = after(address, hash);
    if (target.isEmpty() && anchor == null) {
      return false;
    }
    String label = after(inside.replace("`", ""), Chars.skipTo(inside.replace("`", ""), 0, "|"));
    Range written = in.source.origin(at, end);
    return in.take(at, end, new Inline.WikiLink(target, anchor, label, embed, written));
  }

  /** {@code [[1]](address)}, and {@code [[1]]} where {@code [1]} is defined, keep their meaning. */
  private static boolean isCommonMarkLink(InlineReader in, int open, int end) {
    return (in.at(end) == '(' && in.at(LinkSyntax.destinationEnd(in.text, end + 1)) == ')')
        || (!in.links.isEmpty()
            && in.links.containsKey(LinkSyntax.key(in.text, open + 2, end - 2)));
  }

  /** Returns the text alternative among the options of a GitHub wiki's picture. */
  private static String altOption(String options) {
    for (String option : options.split("[,|]")) {
      if (option.strip().startsWith("alt=")) {
        return option.strip().substring("alt=".length());
      }
    }
    return "";
  }

  private static @Nullable String after(String text, int mark) {
    String rest = mark < text.length() ? text.substring(mark + 1).strip() : "";
    return rest.isEmpty() ? null : rest;
  }
}
