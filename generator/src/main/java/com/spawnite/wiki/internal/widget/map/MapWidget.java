package com.spawnite.wiki.internal.widget.map;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.emit.html.ProseHtml;
import com.spawnite.wiki.internal.emit.twin.TwinWriter;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.link.Widget;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.view.map.Maps;

/** An entry's map. */
public final class MapWidget extends Widget {
  public MapWidget() {
    super("::map[item:potion]");
  }

  @Override
  public boolean needsSubject() {
    return false;
  }

  @Override
  protected Target resolve(Hole.Widget hole, Context context) {
    return context.withEntry(hole.subject(), entry -> new Drawing(entry, context.wiki()));
  }

  private record Drawing(EntryNode mention, Wiki wiki) implements WidgetOutput {
    @Override
    public void html(ProseHtml out) {
      out.raw(out.page.mapInProse(mention));
    }

    @Override
    public void markdown(TwinWriter out) {
      out.fence("mermaid", wiki.shared(Maps.class, Maps::new).flowchart(mention));
    }
  }
}
