package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.emit.DataScript;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a link shows on hover, in small files that load on demand. A page's preview is in the file
 * that the hash of its address names, so that links need carry nothing.
 */
final class Previews {
  private static final int PER_SHARD = 200;

  private final List<Node> nodes;
  private final Lazy<List<List<Node>>> shards = new Lazy<>(this::split);

  private final Messages messages;

  Previews(List<Node> nodes, Messages messages) {
    this.messages = messages;
    this.nodes = nodes;
  }

  /** Returns a power of two, so that a new page seldom moves the others. */
  int shardCount() {
    return Integer.highestOneBit(nodes.size() / PER_SHARD * 2 + 1);
  }

  List<SiteFile> files() {
    return IntStream.range(0, shardCount()).mapToObj(this::file).toList();
  }

  private SiteFile file(int shard) {
    OutputPath path = new OutputPath(SiteLayout.LISTS + "/previews/" + shard + ".js");
    return DataScript.file(path, () -> json(shard));
  }

  private String json(int shard) {
    Map<String, List<String>> previews = new LinkedHashMap<>();
    for (Node node : shards.get().get(shard)) {
      String what = Summaries.whatIs(node, messages);
      previews.put(
          node.url().value(), List.of(node.title(), what, Summaries.of(node), pictureOf(node)));
    }
    return Json.compact(previews);
  }

  private static String pictureOf(Node node) {
    return node instanceof EntryNode entry && entry.image() instanceof Target.Asset asset
        ? asset.url().url()
        : "";
  }

  private List<List<Node>> split() {
    List<List<Node>> split =
        Stream.<List<Node>>generate(ArrayList::new).limit(shardCount()).toList();
    for (Node node : nodes) {
      split.get(node.url().value().hashCode() & (split.size() - 1)).add(node);
    }
    return split;
  }
}
