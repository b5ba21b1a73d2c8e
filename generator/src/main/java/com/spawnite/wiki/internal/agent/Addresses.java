package com.spawnite.wiki.internal.agent;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.emit.twin.Twins;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The addresses by which agents name pages, and the other spellings that are understood. */
final class Addresses {

  private final Map<String, Node> exact = new HashMap<>();
  private final Map<String, Node> loose = new HashMap<>();
  private final Map<String, PageNode> gameFiles = new HashMap<>();
  private final Lazy<Nearest> nearest;

  Addresses(Wiki wiki) {
    List<Node> nodes = new Twins(wiki).nodes();
    for (Node node : nodes) {
      add(of(node), node);
    }
    for (Node node : nodes) {
      add(node.url().value(), node);
      add(bare(node.url().value()), node);
      if (node instanceof EntryNode entry) {
        add(entry.id().toString(), node);
        add(entry.kind().name() + "/" + entry.name(), node);
      } else if (node instanceof KindNode kind) {
        add(kind.name(), node);
      }
    }
    for (PageNode page : wiki.pages()) {
      if (page.role() == PageNode.Role.MANUAL) {
        add(bare(page.source().files().label(page.path())), page);
        add(bare(page.source().files().label(page.written())), page);
      } else if (page.role() != PageNode.Role.BODY && page.role() != PageNode.Role.NEWS) {
        gameFiles.put(page.path().value(), page);
        gameFiles.put(page.written().value(), page);
      }
    }
    nearest = new Lazy<>(() -> new Nearest(nodes.stream().map(Addresses::of).toList()));
  }

  /**
   * Returns {@code item/potion}, {@code item}, {@code engine/behaviours/stats} or {@code index}.
   */
  static String of(Node node) {
    if (node instanceof PageNode page && page.role() == PageNode.Role.MANUAL) {
      return page.route().path();
    }
    String file = node.url().value();
    return file.substring(0, file.lastIndexOf(node instanceof KindNode ? '/' : '.'));
  }

  static boolean isHome(String path) {
    return bare(path).matches("|index|\\.\\.(/\\.\\.)*");
  }

  /** Returns the game's page whose file this is. */
  @Nullable PageNode gameFile(String path) {
    return gameFiles.get(path);
  }

  @Nullable Node find(String path) {
    for (String spelling : List.of(path, bare(path), bare(Percent.decode(path)))) {
      if (exact.containsKey(spelling)) {
        return exact.get(spelling);
      }
    }
    String bare = bare(Percent.decode(path));
    Node node = loose.get(Words.loose(bare));
    return node != null ? node : onlyEndingIn(bare.replaceFirst("^(\\.\\.?/)+", ""));
  }

  /** Follows a twin's relative link, which an agent passes on without saying where it read it. */
  private @Nullable Node onlyEndingIn(String ending) {
    if (exact.containsKey(ending) && ending.contains("/")) {
      return exact.get(ending);
    }
    List<Node> found =
        exact.entrySet().stream()
            .filter(known -> ("/" + known.getKey()).endsWith("/" + ending))
            .map(Map.Entry::getValue)
            .distinct()
            .toList();
    return found.size() == 1 ? found.get(0) : null;
  }

  @Nullable String nearestTo(String path) {
    return nearest.get().to(bare(path).replace(':', '/'));
  }

  private void add(String address, Node node) {
    exact.putIfAbsent(address, node);
    loose.putIfAbsent(Words.loose(address), node);
  }

  /** Removes the slashes at both ends, the extension, and a final {@code /index}. */
  private static String bare(String path) {
    int start = path.startsWith("/") ? 1 : 0;
    String bare = path.substring(start);
    for (String ending : List.of("/", ".html", ".md", ".mdx", "/index")) {
      if (bare.endsWith(ending)) {
        bare = bare.substring(0, bare.length() - ending.length());
      }
    }
    return bare;
  }
}
