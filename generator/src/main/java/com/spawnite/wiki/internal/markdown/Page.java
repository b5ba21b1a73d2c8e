package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A parsed page. It depends on its own text and what that includes, and holds no parser's tree.
 *
 * @param title the front matter's title, else a leading heading's text; null where it has neither
 * @param body the whole page as HTML, without the heading that gave the title
 * @param opening the first paragraph of prose, as a {@code <p>}; empty where there is none
 * @param markdown the page's source, without front matter, comments, MDX statements and the heading
 *     that gave the title. In it a {@link Hole.Link} or {@link Hole.Media} stands for the
 *     destination alone, and any other hole for its whole syntax; it has no {@link Hole.Id} or
 *     {@link Hole.CodeSpan}
 * @param sections the text before the first heading, then each heading's, in order
 * @param holes every hole of the body, each at its {@link Hole#index}
 * @param anchors every id in the body, and the one of the heading that gave the title
 * @param titleAnchor the id of the heading that gave the title, for the site to put on its own
 * @param includes the files that it includes, or looked for and did not find
 * @param standalone its source with what it includes and without its comments, for a bundle; null
 *     where that is its file
 * @param problems what is wrong with the page itself
 * @param extents what each heading and each block with a {@code ^id} covers, by anchor
 * @param originalAnchors in a translation, the anchor that a heading has in the original, by its
 *     own
 */
public record Page(
    FrontMatter frontMatter,
    @Nullable String title,
    Fragment body,
    Fragment opening,
    Fragment markdown,
    List<Section> sections,
    List<Hole> holes,
    Set<String> anchors,
    @Nullable String titleAnchor,
    boolean hasDiagram,
    boolean hasFormula,
    List<Included> includes,
    @Nullable String standalone,
    List<Problem> problems,
    Map<String, Extent> extents,
    Map<String, String> originalAnchors) {
  /**
   * Returns this page as the translation of another. It takes all that decides where and to whom
   * the page is shown from that one. If both have as many headings, it also takes their anchors.
   */
  public Page translating(Page original) {
    Map<String, String> taken = new HashMap<>();
    Map<String, Extent> allExtents = new HashMap<>(extents);
    Set<String> allAnchors = new LinkedHashSet<>(anchors);
    for (int i = 1; sections.size() == original.sections.size() && i < sections.size(); i++) {
      String own = sections.get(i).anchor();
      String other = original.sections.get(i).anchor();
      if (allAnchors.add(other)) {
        taken.put(own, other);
        allExtents.put(other, extents.get(own));
      }
    }
    String ofTitle = titleAnchor;
    if (original.titleAnchor != null && allAnchors.add(original.titleAnchor)) {
      ofTitle = original.titleAnchor;
      allExtents.computeIfAbsent(ofTitle, key -> extents.get(titleAnchor));
      allAnchors.remove(titleAnchor);
    }
    return new Page(
        frontMatter.translating(original.frontMatter, original.title),
        title,
        body,
        opening,
        markdown,
        sections,
        holes,
        allAnchors,
        ofTitle,
        hasDiagram,
        hasFormula,
        includes,
        standalone,
        problems,
        allExtents,
        taken);
  }

  /**
   * Returns the HTML of the heading with this anchor and its text, up to the next heading of the
   * same or a higher level. For a {@code ^id}, returns that block. Returns null if the anchor is
   * unknown.
   */
  public @Nullable Fragment section(String anchor) {
    Extent extent = extents.get(anchor);
    return extent == null ? null : body.slice(extent.from, extent.to);
  }

  /** Returns the HTML of a section's heading alone. */
  public Fragment heading(Section section) {
    Extent extent = extents.get(section.anchor);
    return extent == null ? Fragment.EMPTY : body.slice(extent.from, section.from);
  }

  /** Returns the same range as {@link #section} of the page's {@link #markdown}. */
  public @Nullable Fragment markdownSection(String anchor) {
    Extent extent = extents.get(anchor);
    return extent == null ? null : markdown.slice(extent.markdownFrom, extent.markdownTo);
  }

  /** A file that a page includes, whole or in part, with its front matter if it has any. */
  public record Included(SourcePath path, FrontMatter frontMatter, boolean isWhole, Place place) {}

  /** A range of the body, and the same range of the Markdown, as marks in those fragments. */
  public record Extent(long from, long to, long markdownFrom, long markdownTo) {}

  /**
   * A heading and the text up to the next heading of any level.
   *
   * @param level from 1 to 6; 0 for the text before the first heading, whose anchor and heading are
   *     empty
   * @param body the page's body, in which {@code from} and {@code to} mark the text
   */
  public record Section(
      int level, String anchor, String heading, Fragment body, long from, long to) {
    /** Returns plain text for search, with code but without diagrams. It is made on each call. */
    public String text() {
      return PlainText.of(content());
    }

    /** Returns the HTML under the heading. */
    public Fragment content() {
      return body.slice(from, to);
    }
  }
}
