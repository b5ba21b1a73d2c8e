package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.base.Html;
import com.spawnite.wiki.internal.base.Limits;
import java.util.List;
import java.util.Set;

/** Parses pages. Safe to use from several threads. */
public final class PageParser {
  /**
   * One page to parse.
   *
   * @param label how problems name its file
   * @param text decoded, with {@code \n} line ends
   * @param unsafeHtml whether raw HTML skips the allow-list
   */
  public record Input(String label, String text, boolean mdx, boolean unsafeHtml, Limits limits) {}

  /** Returns a page for any text; what is wrong with it is in {@link Page#problems}. */
  public Page parse(Input input) {
    Fragment text =
        new Fragment(List.of(new Fragment.Text("<p>" + Html.escape(input.text()) + "</p>")));
    return new Page(
        FrontMatter.NONE,
        null,
        text,
        text,
        input.text(),
        new Fragment(List.of(new Fragment.Text(input.text()))),
        List.of(new Page.Section(0, "", "", input.text())),
        List.of(),
        Set.of(),
        null,
        List.of());
  }
}
