package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.graph.query.EntryQuery;
import com.spawnite.wiki.internal.graph.query.EntryTables;
import com.spawnite.wiki.internal.graph.query.PropertyPaths;
import com.spawnite.wiki.internal.graph.query.Trees;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the directives, by which a page reads from the registries. */
final class DirectiveResolver {
  private final Wiki wiki;
  private final EntryIndex entries;
  private final Trees trees;
  private final EntryTables tables = new EntryTables();
  private final Map<Node, PropertyPaths> properties = new ConcurrentHashMap<>();

  DirectiveResolver(Wiki wiki, EntryIndex entries) {
    this.wiki = wiki;
    this.entries = entries;
    this.trees = Trees.of(wiki);
  }

  Target resolve(Hole hole, LinkContext context) {
    if (hole instanceof Hole.Value value) {
      return withEntry(value.entry(), context, entry -> value(entry, value.path(), context));
    }
    if (hole instanceof Hole.Entry link) {
      return withEntry(link.entry(), context, entry -> new Target.Internal(entry, null));
    }
    if (hole instanceof Hole.Tree tree) {
      return tree.from() == null
          ? tree(tree, null, context)
          : withEntry(tree.from(), context, from -> tree(tree, from, context));
    }
    if (hole instanceof Hole.EntryMap map) {
      return withEntry(map.entry(), context, Target.MapOf::new);
    }
    return hole instanceof Hole.Entries table ? table(table, context) : Target.PLAIN;
  }

  private Target withEntry(
      @Nullable String id, LinkContext context, Function<EntryNode, Target> use) {
    if (id == null) {
      List<Node> owners =
          context.page().owner() != null
              ? List.of(context.page().owner())
              : context.page().documents();
      return !owners.isEmpty() && owners.get(0) instanceof EntryNode own
          ? use.apply(own)
          : context.broken(
              Code.UNKNOWN_ENTRY,
              "this is not an entry's page, so the entry must be named",
              () -> "add [kind:name] after the directive's name");
    }
    EntryNode entry = entries.find(id);
    if (entry == null && entries.named(id).size() == 1) {
      entry = entries.named(id).get(0);
    }
    return entry != null
        ? use.apply(entry)
        : context.broken(Code.UNKNOWN_ENTRY, "there is no entry " + id, () -> entries.hint(id));
  }

  private Target value(EntryNode entry, String path, LinkContext context) {
    Object value = Values.at(entry.properties(), path);
    if (value != null || propertiesOf(entry).has(path)) {
      return new Target.Value(entry, path, value);
    }
    return context.broken(
        Code.UNKNOWN_PROPERTY,
        entry.id() + " has no property " + path,
        () -> propertiesOf(entry).hint(path));
  }

  private Target table(Hole.Entries table, LinkContext context) {
    KindNode kind = entries.kind(table.kind());
    if (kind == null) {
      return unknownKind(table.kind(), "::entries[item]", context);
    }
    EntryQuery query = EntryQuery.parse(table.where(), table.sort());
    if (!query.isReadable()) {
      return context.broken(
          Code.INVALID_DIRECTIVE,
          "cannot read the condition " + table.where(),
          () -> "put commas between conditions, as in where=\"slot=hand, price<100\"");
    }
    List<String> columns = EntryQuery.list(table.columns());
    for (String path : Stream.concat(columns.stream(), query.paths().stream()).toList()) {
      if (!EntryQuery.isOwnField(path)
          && !propertiesOf(kind).has(path)
          && !kind.entries().isEmpty()) {
        return context.broken(
            Code.UNKNOWN_PROPERTY,
            "no " + kind.name() + " has the property " + path,
            () -> propertiesOf(kind).hint(path));
      }
    }
    return tables.find(kind, query, columns);
  }

  private Target tree(Hole.Tree tree, @Nullable EntryNode from, LinkContext context) {
    KindNode kind = entries.kind(tree.kind());
    if (kind == null) {
      return unknownKind(tree.kind(), "::tree[tech]", context);
    }
    try {
      return new Target.TreeOf(
          trees.find(kind, tree.relation(), tree.groupBy(), from, context.place()));
    } catch (ProblemException e) {
      if (!context.quiet()) {
        context.problems().add(e.problem());
      }
      return new Target.Broken(e.problem().message());
    }
  }

  private Target unknownKind(String name, String example, LinkContext context) {
    return context.broken(
        Code.UNKNOWN_ENTRY,
        "there is no kind " + name,
        () ->
            new Nearest(wiki.allKinds().stream().map(KindNode::name).toList())
                .hint(name, "name a kind, such as " + example));
  }

  private PropertyPaths propertiesOf(Node node) {
    List<EntryNode> all =
        node instanceof KindNode kind ? kind.entries() : List.of((EntryNode) node);
    return properties.computeIfAbsent(node, key -> new PropertyPaths(all));
  }
}
