package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the types and the members of the API reference, by their names and by their addresses. */
final class ApiIndex {
  private static final Pattern CODE =
      Pattern.compile("((?:\\p{Ll}\\w*+\\.)*+\\p{Lu}[\\w.]*?)(?:(?:[.#]|::)(\\w++(?:\\(.*\\))?))?");
  private static final Pattern QUALIFIERS =
      Pattern.compile("<(?!init>).*?>+|\\w+\\.(?!\\.)|(?<=[\\w\\].]) \\w+(?=[,)])|\\s");

  private final Wiki wiki;
  private final Map<String, List<EntryNode>> byName = new HashMap<>();
  private final Map<String, Node> byUrl = new HashMap<>();

  ApiIndex(Wiki wiki) {
    this.wiki = wiki;
    if (wiki.entries().stream().allMatch(entry -> entry.listed().doc() == null)) {
      return;
    }
    for (EntryNode entry : wiki.entries()) {
      byUrl.put("/" + entry.url(), entry);
      if (entry.isApi()) {
        Stream.of(
                entry.name(),
                entry.title(),
                entry.parent() == null ? entry.name() : entry.title().replaceFirst(".*\\.", ""))
            .distinct()
            .forEach(name -> byName.computeIfAbsent(name, key -> new ArrayList<>(1)).add(entry));
      }
    }
    Stream.concat(wiki.kinds().stream(), wiki.pages().stream().map(PageNode::shownAt))
        .forEach(node -> byUrl.putIfAbsent("/" + node.url(), node));
  }

  /**
   * Returns the types of a name. A top-level type goes before a nested one, and a source's own
   * before an engine's.
   */
  List<EntryNode> named(String name, Source from) {
    List<EntryNode> all = byName.getOrDefault(name, List.of());
    List<EntryNode> whole = all.stream().filter(type -> type.title().equals(name)).toList();
    List<EntryNode> best = whole.isEmpty() ? all : whole;
    List<EntryNode> own =
        best.stream().filter(type -> type.origin().source().equals(from)).toList();
    return own.isEmpty() ? best : own;
  }

  /** Resolves a link of a comment. What the site lacks costs only the link. */
  Target inComment(String destination) {
    if (!destination.startsWith("/") || destination.startsWith("//")) {
      return new Target.External(destination);
    }
    int hash = destination.indexOf('#');
    String path = hash < 0 ? destination : destination.substring(0, hash);
    String anchor = hash < 0 ? null : destination.substring(hash + 1);
    Node node = byUrl.get(path);
    if (node == null) {
      OutputPath file = new OutputPath(path.substring(1));
      return wiki.assets().isPublished(file) ? new Target.Asset(file, anchor) : Target.PLAIN;
    }
    Target member =
        anchor != null && node instanceof EntryNode type && type.isApi()
            ? member(type, anchor)
            : null;
    return member != null
        ? member
        : new Target.Internal(node, node instanceof EntryNode ? null : anchor);
  }

  /**
   * Resolves code such as {@code Door}, {@code Door.open()} or {@code Door#open}, or returns null.
   */
  @Nullable Target inCode(String text, Source from) {
    if (byName.isEmpty()) {
      return null;
    }
    List<EntryNode> whole = named(text, from);
    if (whole.size() == 1) {
      return whole.get(0).parent() == null && !text.contains(".")
          ? null
          : new Target.Internal(whole.get(0), null);
    }
    Matcher parts = CODE.matcher(text);
    List<EntryNode> types =
        parts.matches() && parts.group(2) != null ? named(parts.group(1), from) : List.of();
    Target member = types.size() == 1 ? member(types.get(0), parts.group(2)) : null;
    // A call's arguments are values, and say nothing of its overload.
    return member != null || types.size() != 1
        ? member
        : member(types.get(0), parts.group(2).replaceFirst("\\(.*", ""));
  }

  /**
   * Finds a member that a type declares or inherits: {@code open}, {@code open(int)}, or by its
   * anchor.
   */
  static @Nullable Target member(EntryNode type, String written) {
    if (anchorsOf(type).contains(written)) {
      return new Target.Internal(type, written);
    }
    String wanted =
        simplified(
            written.replaceFirst(
                "^" + Pattern.quote(type.title().replaceFirst(".*\\.", "")) + "(?=\\(|$)",
                "<init>"));
    Set<EntryNode> seen = new HashSet<>(List.of(type));
    for (Deque<EntryNode> next = new ArrayDeque<>(seen); !next.isEmpty(); ) {
      EntryNode owner = next.remove();
      for (String anchor : anchorsOf(owner)) {
        if ((owner.equals(type) || !anchor.startsWith("<init>"))
            && (simplified(anchor).equals(wanted) || anchor.startsWith(wanted + "("))) {
          return new Target.Internal(owner, anchor);
        }
      }
      owner.links().stream()
          .filter(edge -> edge.isSubtyping() && seen.add(edge.node()))
          .forEach(edge -> next.add(edge.node()));
    }
    return null;
  }

  /** Leaves only the simple names of the parameters' types. */
  private static String simplified(String member) {
    return QUALIFIERS.matcher(member).replaceAll("").replace("...", "[]");
  }

  static Set<String> anchorsOf(EntryNode type) {
    return type.page() == null ? Set.of() : type.page().page().anchors();
  }
}
