package com.spawnite.wiki.internal.graph.place;

import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SiteLayout;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers the pages of each tag. */
public final class TagLists {
  private TagLists() {}

  public static List<Wiki.Tag> collect(Wiki wiki) {
    Map<String, List<PageNode>> pagesByTag = new TreeMap<>(wiki.language().order());
    for (PageNode page : wiki.pages()) {
      for (String name : new LinkedHashSet<>(page.page().frontMatter().tags())) {
        pagesByTag.computeIfAbsent(name, key -> new ArrayList<>()).add(page);
      }
    }
    return pagesByTag.entrySet().stream()
        .map(tag -> tag(tag.getKey(), PageNode.byTitle(tag.getValue(), wiki.language())))
        .toList();
  }

  private static Wiki.Tag tag(String name, List<PageNode> pages) {
    OutputPath url = new OutputPath(SiteLayout.TAGS + "/" + SafeNames.of(name) + ".html");
    return new Wiki.Tag(name, url, pages);
  }
}
