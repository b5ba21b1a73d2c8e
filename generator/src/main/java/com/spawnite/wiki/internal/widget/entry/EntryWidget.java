package com.spawnite.wiki.internal.widget.entry;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.emit.html.ProseHtml;
import com.spawnite.wiki.internal.emit.twin.TwinWriter;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.link.Widget;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.view.page.Summaries;
import org.jspecify.annotations.Nullable;

/** A link to an entry, with its picture and an amount. */
public final class EntryWidget extends Widget {
  public EntryWidget() {
    super(":entry[item:rope]{amount=2}", "amount");
  }

  @Override
  protected Target resolve(Hole.Widget hole, Context context) {
    Target found = context.withEntry(hole.subject(), entry -> new Target.Internal(entry, null));
    boolean isHidden = found instanceof Target.Broken && context.wiki().edition().isForPlayers();
    return new Link(hole, isHidden ? Target.PLAIN : found);
  }

  private record Link(Hole.Widget hole, Target target) implements WidgetOutput {
    @Override
    public @Nullable EntryNode mention() {
      return target instanceof Target.Internal found ? (EntryNode) found.node() : null;
    }

    private String title() {
      EntryNode entry = mention();
      return entry != null ? entry.title() : Summaries.unlinked(hole.subject(), target);
    }

    @Override
    public String text() {
      String amount = hole.text("amount");
      return amount == null ? title() : title() + " " + Summaries.times(amount) + amount;
    }

    @Override
    public void html(ProseHtml out) {
      EntryNode entry = mention();
      String amount = hole.text("amount");
      String picture = entry == null ? "" : out.links.picture(entry);
      String label = picture + "<span>" + Html.escape(title()) + "</span>";
      String count =
          amount == null
              ? ""
              : " <b><span>" + Summaries.times(amount) + "</span>" + Html.escape(amount) + "</b>";
      out.link(hole.inLink() && entry != null ? Target.PLAIN : target, "entry-link", label + count);
    }

    @Override
    public void markdown(TwinWriter out) {
      EntryNode entry = mention();
      out.link(text(), entry == null || hole.inLink() ? null : out.address(entry, null));
    }
  }
}
