package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.view.page.Excerpt;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills the holes of Markdown pages, for one page of the site. */
public final class ProseHtml {
  private static final int DEEPEST_EMBED = 4;
  private static final int MOST_EMBEDS = 100;
  private static final Pattern PARAGRAPH = Pattern.compile("(?s)<(p|span)>(.*)</\\1>\\s*");

  /** An address that asks for nothing, and so shows an image's text alternative. */
  private static final String NO_MEDIUM = "data:,";

  public final PageHtml page;
  public final Links links;
  private final Deque<Section> open = new ArrayDeque<>();
  private StringBuilder out = new StringBuilder();
  private int embeds;

  ProseHtml(PageHtml page, Links links) {
    this.page = page;
    this.links = links;
  }

  /** Returns a whole page, with its ids. */
  String body(PageNode page) {
    return render(page, page.page().body(), true);
  }

  /** Returns a part of a page without ids, since the whole may be shown too. */
  String excerpt(Excerpt excerpt) {
    return render(excerpt.page(), excerpt.text(), false);
  }

  private String render(PageNode page, Fragment fragment, boolean withIds) {
    // A widget may show another page in the middle of this one.
    StringBuilder outer = out;
    out = new StringBuilder(withIds ? 8192 : 512);
    open.push(new Section(page, null));
    write(page, fragment, withIds);
    open.pop();
    String html = out.toString();
    out = outer;
    return html;
  }

  private void write(PageNode page, Fragment fragment, boolean withIds) {
    for (Fragment.Part part : fragment.parts()) {
      if (part instanceof Fragment.Text text) {
        out.append(text.text());
      } else if (part instanceof Hole.Id id) {
        if (withIds) {
          Html.escape(id.id(), out.append(" id=\"")).append('"');
          String original = page.page().originalAnchors().get(id.id());
          if (original != null) {
            // The text that follows closes this tag, as it would have closed the heading's.
            Html.escape(original, out.append("><span class=\"original\" id=\""))
                .append("\"></span");
          }
        }
      } else if (part instanceof Hole hole) {
        fill(page, hole, page.target(hole), withIds);
      }
    }
  }

  private void fill(PageNode page, Hole hole, Target target, boolean withIds) {
    if (hole instanceof Hole.Link link) {
      String end =
          start(withIds ? onThisPage(page, target) : target, link.cssClass(), link.attributes());
      write(page, link.label(), withIds);
      out.append(end);
    } else if (hole instanceof Hole.WikiLink link) {
      link(target, Summaries.labelOf(page, link), false);
    } else if (hole instanceof Hole.CodeSpan code) {
      String end = target instanceof Target.Plain ? "" : start(target, "", "");
      Html.escape(code.text(), out.append("<code>")).append("</code>").append(end);
    } else if (hole instanceof Hole.Media) {
      Html.escape(Objects.requireNonNullElse(links.address(target), NO_MEDIUM), out);
    } else if (hole instanceof Hole.Embed embed) {
      embed(page, embed, target);
    } else if (target instanceof WidgetOutput widget) {
      widget.html(this);
    } else if (target instanceof Target.Broken broken && hole instanceof Hole.Widget asked) {
      boolean isBlock = asked.syntax().isBlock();
      String written = asked.options().getOrDefault("", asked.subject());
      link(target, isBlock ? Words.capitalize(broken.reason()) : written, isBlock);
    }
  }

  /** A link within a manual's page stays on the entry that shows that page whole. */
  private Target onThisPage(PageNode page, Target target) {
    return target instanceof Target.Internal internal
            && internal.node().equals(page)
            && internal.anchor() != null
        ? new Target.Asset(links.here(), internal.anchor())
        : target;
  }

  /** Opens the element that leads to a target, and returns its end tag. */
  private String start(Target target, String cssClass, String attributes) {
    String opening = links.attributes(target);
    String classes = target instanceof Target.Broken ? (cssClass + " broken").strip() : cssClass;
    out.append(opening == null ? "<span" : "<a");
    if (!classes.isEmpty()) {
      out.append(" class=\"").append(classes).append('"');
    }
    if (target instanceof Target.Broken broken) {
      Html.escape(broken.reason(), out.append(" title=\"")).append('"');
    } else if (opening != null) {
      out.append(opening).append(attributes);
    }
    out.append('>');
    return opening == null ? "</span>" : "</a>";
  }

  private void link(Target target, String label, boolean isParagraph) {
    out.append(isParagraph ? "<p>" : "");
    link(target, "", Html.escape(label));
    out.append(isParagraph ? "</p>" : "");
  }

  public void link(Target target, String cssClass, String html) {
    String end = start(target, cssClass, "");
    out.append(html).append(end);
  }

  public void raw(String html) {
    out.append(html);
  }

  private void embed(PageNode page, Hole.Embed embed, Target target) {
    String address = links.address(target);
    boolean isFile = target instanceof Target.Asset || target instanceof Target.External;
    if (isFile && address != null && EmbeddedMedia.write(embed, Html.escape(address), out)) {
      return;
    }
    String label = Summaries.labelOf(page, target, embed.target(), embed.anchor());
    if (target instanceof Target.Internal internal && transclude(internal, label, embed.block())) {
      return;
    }
    link(target, label, embed.block());
  }

  /**
   * Shows another page or its section in place, unless that would never end. A sentence or a cell
   * has room only for the words of one paragraph with a {@code ^id}.
   */
  private boolean transclude(Target.Internal target, String label, boolean block) {
    PageNode page = pageOf(target.node());
    if (page == null || !(block || String.valueOf(target.anchor()).startsWith("^"))) {
      return false;
    }
    Section section = new Section(page, target.anchor());
    Fragment text =
        target.anchor() == null ? page.page().body() : page.page().section(target.anchor());
    boolean isEndless = open.contains(section) || open.size() > DEEPEST_EMBED;
    if (text == null || isEndless || ++embeds > MOST_EMBEDS) {
      return false;
    }
    int start = out.length();
    if (block) {
      out.append("<div class=\"embed\"><p class=\"embed-source\">");
      link(target, label, false);
      out.append("</p>");
    }
    open.push(section);
    write(page, text, false);
    open.pop();
    if (block) {
      out.append("</div>");
      return true;
    }
    Matcher paragraph = PARAGRAPH.matcher(out.substring(start));
    out.setLength(start);
    boolean fits = paragraph.matches();
    out.append(fits ? paragraph.group(2) : "");
    return fits;
  }

  private static @Nullable PageNode pageOf(Node node) {
    if (node instanceof EntryNode entry) {
      return entry.ownOrManualPage();
    }
    return node instanceof KindNode kind ? kind.introduction() : (PageNode) node;
  }

  /** A page, or one section of it, that is being written. */
  private record Section(PageNode page, @Nullable String anchor) {}
}
