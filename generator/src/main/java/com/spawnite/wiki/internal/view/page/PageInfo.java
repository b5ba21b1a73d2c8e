package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.Folder;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.path.OutputPath;
import org.jspecify.annotations.Nullable;

/**
 * What one HTML file is about.
 *
 * @param node the kind, entry or page that it shows; null for the home and for a list
 * @param folder the folder of the sidebar that it lies in or lists
 */
public record PageInfo(OutputPath url, String title, @Nullable Node node, @Nullable Folder folder) {
  public static PageInfo of(Node node) {
    return new PageInfo(
        node.url(), node.title(), node, node instanceof PageNode page ? page.folder() : null);
  }

  public static PageInfo ofList(OutputPath url, String title) {
    return new PageInfo(url, title, null, null);
  }
}
