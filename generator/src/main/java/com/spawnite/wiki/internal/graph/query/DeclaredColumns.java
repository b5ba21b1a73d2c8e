package com.spawnite.wiki.internal.graph.query;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.PresetTree;
import java.util.function.Predicate;

/** Reports each column, property or tree that {@code wiki.yml} names and that no entry has. */
public final class DeclaredColumns {
  private DeclaredColumns() {}

  public static void check(Wiki wiki, Problems problems) {
    FileTree files = wiki.primary().files();
    // A value of the wrong type was reported when the kinds were read.
    DataNode declarations = wiki.settings().get("kinds", new Problems());
    Problems found = new Problems();
    for (DataNode declaration : declarations.fields()) {
      KindNode kind = wiki.kind(declaration.key());
      if (kind != null && !kind.entries().isEmpty()) {
        declaration.get("columns").items().forEach(column -> check(column, kind, found));
        check(declaration.get("groupBy"), kind, found);
        checkTree(declaration.get("tree"), wiki, kind, found);
        declaration
            .get("cost")
            .fields()
            .forEach(part -> part.items().forEach(relation -> check(relation, kind, found)));
        for (DataNode field : declaration.get("properties").fields()) {
          check(field.with(field.key().replaceFirst("\\.\\*\\..*", "")), kind, found);
        }
      }
    }
    // A preset labels all that any of its games may have, so what it does not find is no fault.
    String preset = files instanceof PresetTree tree ? tree.label(tree.settingsFile()) : null;
    found.sorted().stream()
        .filter(problem -> !problem.place().file().equals(preset))
        .forEach(problems::add);
  }

  private static void checkTree(DataNode tree, Wiki wiki, KindNode kind, Problems problems) {
    if (tree.text() != null) {
      problems.attempt(
          () -> Trees.of(wiki).find(kind, tree.text(), kind.style().groupBy(), null, tree.place()));
    }
  }

  private static void check(DataNode column, KindNode kind, Problems problems) {
    String path = column.text();
    if (path == null || EntryQuery.isOwnField(path)) {
      return;
    }
    Predicate<EntryNode> has =
        entry ->
            entry.valueAt(path) != null
                || entry.links().stream().anyMatch(link -> link.values().containsKey(path))
                || !entry.related(path).isEmpty();
    if (kind.entries().stream().noneMatch(has)) {
      problems.add(
          Code.UNKNOWN_PROPERTY,
          column.place(),
          "no " + kind.name() + " has the property " + path + ", so it shows nothing",
          new PropertyPaths(kind.entries()).hint(path));
    }
  }
}
