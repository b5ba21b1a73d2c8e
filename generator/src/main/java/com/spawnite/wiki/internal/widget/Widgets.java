package com.spawnite.wiki.internal.widget;

import com.spawnite.wiki.internal.graph.link.Widget;
import com.spawnite.wiki.internal.widget.card.CardWidget;
import com.spawnite.wiki.internal.widget.entry.EntryWidget;
import com.spawnite.wiki.internal.widget.map.MapWidget;
import com.spawnite.wiki.internal.widget.table.TableWidget;
import com.spawnite.wiki.internal.widget.tree.TreeWidget;
import com.spawnite.wiki.internal.widget.value.ValueWidget;
import java.util.List;

/** The widgets that a page may use. */
public final class Widgets {
  public static final List<Widget> ALL =
      List.of(
          new ValueWidget(),
          new EntryWidget(),
          new TableWidget(),
          new TreeWidget(),
          new MapWidget(),
          new CardWidget());

  private Widgets() {}
}
