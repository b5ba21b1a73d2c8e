package com.spawnite.wiki.internal.widget.card;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.emit.html.ProseHtml;
import com.spawnite.wiki.internal.emit.twin.TwinWriter;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.link.Widget;
import com.spawnite.wiki.internal.markdown.Hole;

/** An entry as a card, as an inline kind's entries are shown on the pages that they link to. */
public final class CardWidget extends Widget {
  public CardWidget() {
    super("::card[recipe:rope]");
  }

  @Override
  protected Target resolve(Hole.Widget hole, Context context) {
    return context.withEntry(hole.subject(), Card::new);
  }

  private record Card(EntryNode mention) implements WidgetOutput {
    @Override
    public void html(ProseHtml out) {
      out.raw(out.page.cardInProse(mention));
    }

    @Override
    public void markdown(TwinWriter out) {
      out.link(mention.title(), out.address(mention, null));
    }
  }
}
