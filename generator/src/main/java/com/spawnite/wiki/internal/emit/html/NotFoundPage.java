package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.html.frame.Slots;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.view.page.PageInfo;
import com.spawnite.wiki.internal.view.page.PageView;
import com.spawnite.wiki.internal.view.page.Views;
import java.util.List;

/** The dev server's page for an address that has none. It has the site's search and sidebar. */
public final class NotFoundPage {
  private NotFoundPage() {}

  public static String render(Wiki wiki, OutputPath address, List<Node> meant) {
    PageInfo info = PageInfo.ofList(address, wiki.messages().get("not-found"));
    Slots slots = new Slots(wiki, new Problems());
    slots.fillAll(List.of(info), page -> address.toRoot(), new Problems());
    return new PageHtml(new Views(wiki), slots, new LanguageLinks(wiki), info)
        .render(new PageView.NotFound(meant));
  }
}
