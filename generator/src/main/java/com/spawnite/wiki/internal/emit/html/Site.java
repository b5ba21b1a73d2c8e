package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.html.frame.Frame;
import com.spawnite.wiki.internal.emit.html.frame.Slots;
import com.spawnite.wiki.internal.emit.html.table.Tables;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.view.map.Maps;
import com.spawnite.wiki.internal.view.page.Lists;

/** What all pages of one build are made with. */
record Site(Wiki wiki, Frame frame, Maps maps, Lists lists, Tables tables) {
  static Site of(Wiki wiki, Slots slots) {
    Frame frame = new Frame(wiki, slots);
    Maps maps = new Maps(wiki);
    return new Site(
        wiki,
        frame,
        maps,
        new Lists(wiki, maps.groups()),
        new Tables(wiki, frame.templates()::render, frame::plain));
  }

  Links linksFrom(OutputPath here) {
    return new Links(wiki, here);
  }
}
