package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.internal.emit.html.ProseHtml;
import com.spawnite.wiki.internal.emit.twin.TwinWriter;
import com.spawnite.wiki.internal.graph.Target;

/** What a widget found, in each form that a site has. */
public interface WidgetOutput extends Target.Shown {
  void html(ProseHtml out);

  void markdown(TwinWriter out);
}
