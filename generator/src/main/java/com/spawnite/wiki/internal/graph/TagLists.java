package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers the pages of each tag. */
final class TagLists {
  private TagLists() {}

  static void collect(Wiki wiki) {
    Map<String, Wiki.Tag> tags = new TreeMap<>(Words.NATURAL_ORDER);
    List<PageNode> tagged =
        wiki.pages.stream().filter(page -> !page.page().frontMatter().tags().isEmpty()).toList();
    for (PageNode page : GraphBuilder.byTitle(tagged)) {
      for (String name : new LinkedHashSet<>(page.page().frontMatter().tags())) {
        tags.computeIfAbsent(
                name,
                key ->
                    new Wiki.Tag(
                        key,
                        new OutputPath(SiteLayout.TAGS + "/" + SafeNames.of(key) + ".html"),
                        new ArrayList<>()))
            .pages()
            .add(page);
      }
    }
    wiki.tags.addAll(tags.values());
  }
}
