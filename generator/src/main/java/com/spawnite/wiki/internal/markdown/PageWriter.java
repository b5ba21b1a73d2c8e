package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.block.Blocks;
import com.spawnite.wiki.internal.markdown.inline.AttributeList;
import com.spawnite.wiki.internal.markdown.scan.LinkTarget;
import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.markdown.scan.Range;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Html;
import java.util.ArrayList;
import java.util.List;

/** The state that a page's renderers share: the HTML so far, its holes, ids and open elements. */
final class PageWriter {
  final PageSource page;
  final Blocks blocks;
  final FragmentBuilder out = new FragmentBuilder();
  final Outline outline = new Outline(out);
  final OpenElements elements = new OpenElements(out, outline);
  final Nesting nesting = new Nesting(out, elements);
  final PageIds ids;
  final MarkdownCopy markdown;
  final List<Hole> holes = new ArrayList<>();
  boolean hasDiagram;
  private boolean inLink;

  PageWriter(PageSource page, Blocks blocks) {
    this.page = page;
    this.blocks = blocks;
    this.ids = new PageIds(page);
    this.markdown = new MarkdownCopy(page.text());
  }

  /** Returns the index for the next hole. */
  int next() {
    return holes.size();
  }

  /** Writes a hole. In the page's Markdown copy, the hole replaces the given range. */
  void hole(Hole hole, Range written) {
    holes.add(hole);
    out.hole(hole);
    markdown.replace(written, hole);
  }

  /** Writes an id attribute for an id that {@link PageIds} has already given out. */
  void id(String id, int at) {
    hole(new Hole.Id(next(), page.place(at), id), Range.NONE);
  }

  /** Writes an id attribute that the author chose, if that id is available. */
  void claimId(String id, int at) {
    if (!id.isEmpty() && ids.claim(id, at)) {
      id(id, at);
    }
  }

  void attributes(AttributeList list) {
    claimId(list.id(), list.at());
    out.raw(list.html());
  }

  /** Writes an attribute whose value is the address of an image or another medium. */
  void media(String attribute, String destination, int at, Range written) {
    if (SafeAddresses.isSafeMedium(destination)) {
      out.raw(" ").raw(attribute).raw("=\"");
      hole(new Hole.Media(next(), page.place(at), destination), written);
      out.raw("\"");
    } else {
      dropAddress(destination, at);
    }
  }

  boolean inLink() {
    return inLink;
  }

  /**
   * Starts a link, and returns the action that ends it. Everything written in between is its label.
   * Inside another link, or if the address could run a script, only the label is written.
   */
  Runnable startLink(LinkTarget target, String cssClass, int at) {
    if (!SafeAddresses.isSafeLink(target.destination())) {
      dropAddress(target.destination(), at);
      return () -> {};
    }
    if (inLink) {
      return () -> {};
    }
    inLink = true;
    long label = out.mark();
    return () -> endLink(target, cssClass, at, label);
  }

  /** Writes a whole link whose label is plain text. */
  void link(LinkTarget target, String cssClass, String label, int at) {
    Runnable end = startLink(target, cssClass, at);
    out.text(label);
    end.run();
  }

  /** Writes an empty element, for links to lead to. */
  void anchor(String id, int at) {
    out.raw("<span");
    claimId(id, at);
    out.raw("></span>");
  }

  /** Returns whether a tag may open one more element without exceeding the depth limit. */
  boolean canOpenTag(int at) {
    return !page.isTooDeep(elements.authored() + 1, at, "tags");
  }

  private void endLink(LinkTarget target, String cssClass, int at, long labelStart) {
    inLink = false;
    String title = target.title() == null ? "" : Html.attribute("title", target.title());
    String classes = Html.escape(cssClass);
    Fragment label = out.cut(labelStart);
    Hole link = new Hole.Link(next(), page.place(at), target.destination(), title, classes, label);
    hole(link, target.written());
  }

  private void dropAddress(String destination, int at) {
    String message = "dropped a " + SafeAddresses.scheme(destination) + ": address";
    page.report(Code.DROPPED_HTML, at, message, "link to a page, a file or a web address");
  }
}
