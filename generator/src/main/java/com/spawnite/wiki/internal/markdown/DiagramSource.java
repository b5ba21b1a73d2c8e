package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A diagram's exact text, in which each address that a node leads to is a link. So it is resolved
 * and checked as any other, and the site's script hands it to the drawing.
 */
final class DiagramSource {
  /**
   * {@code click A "address"}, with or without {@code href}, and a class diagram's {@code link}.
   */
  private static final Pattern CLICK =
      Pattern.compile(
          "(?m)^[ \\t]*+((?:click|link)[ \\t]++[\\p{L}\\p{N}_`][^\\s\"]*+"
              + "[ \\t]++(?:href[ \\t]++)?\"([^\"\\r\\n]++))\"");

  private DiagramSource() {}

  /** Writes the text of a block that starts at this offset of the page. */
  static void write(String code, int start, PageWriter writer) {
    String page = writer.page.text();
    int copied = 0;
    int at = start;
    for (Matcher click = CLICK.matcher(code); click.find(); copied = click.end(2)) {
      // The page may indent or quote the block's lines, so each is looked for there.
      int found = at < 0 ? -1 : page.indexOf(click.group(1), at);
      at = found < 0 ? -1 : found + click.group(1).length();
      String address = click.group(2);
      writer.out.text(code.substring(copied, click.start(2)));
      writer.link(new LinkTarget(address), "", address, at < 0 ? start : at - address.length());
    }
    writer.out.text(code.substring(copied));
  }
}
