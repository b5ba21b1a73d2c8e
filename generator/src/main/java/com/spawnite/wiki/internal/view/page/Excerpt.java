package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.markdown.Fragment;
import org.jspecify.annotations.Nullable;

/**
 * What an entry or a kind shows of a page above its sections.
 *
 * @param isSection whether it is the section that a route names, and not the opening paragraph
 */
public record Excerpt(PageNode page, Fragment text, boolean isSection) {
  /** A longer section that many entries share is not copied into each. */
  private static final int LONGEST_SHARED = 6_000;

  public static Excerpt of(PageNode page) {
    return new Excerpt(page, page.page().opening(), false);
  }

  public static Excerpt of(Reference reference) {
    PageNode page = reference.page();
    Fragment section = reference.anchor() == null ? null : page.page().section(reference.anchor());
    if (section == null) {
      return of(page);
    }
    boolean isTooLong = reference.throughKind() && lengthOf(section) > LONGEST_SHARED;
    return new Excerpt(page, isTooLong ? Fragment.EMPTY : section, true);
  }

  /** Returns a reference's anchor, or null where its page lacks it. */
  public static @Nullable String anchorOf(Reference reference) {
    String anchor = reference.anchor();
    return anchor != null && reference.page().page().anchors().contains(anchor) ? anchor : null;
  }

  private static int lengthOf(Fragment fragment) {
    return fragment.parts().stream()
        .mapToInt(part -> part instanceof Fragment.Text text ? text.text().length() : 0)
        .sum();
  }
}
