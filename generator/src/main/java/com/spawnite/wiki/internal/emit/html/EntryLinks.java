package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.text.Html;

/** What an entry's link in prose and its node in a tree share. */
public final class EntryLinks {
  private EntryLinks() {}

  /** Returns the picture that stands beside an entry's title, or nothing if it has none. */
  public static String picture(EntryNode entry, Links links) {
    String address = links.address(entry.image());
    return address == null
        ? ""
        : "<img alt=\"\" loading=\"lazy\" src=\"" + Html.escape(address) + "\">";
  }
}
