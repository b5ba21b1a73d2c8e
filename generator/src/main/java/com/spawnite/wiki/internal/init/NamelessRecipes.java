package com.spawnite.wiki.internal.init;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.kind.data.Rows;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Recipes that have no name of their own, and are called after what they make. */
final class NamelessRecipes {
  private NamelessRecipes() {}

  /** Makes a kind of a table whose rows name a result. Returns whether it did. */
  static boolean name(Candidate table, Map<String, Candidate> kinds) {
    String result = table.find("result", "output", "product");
    List<Candidate> made =
        kindsOf(
            result == null ? Set.of() : requireNonNull(table.columns.get(result)).values, kinds);
    if (result == null || made.isEmpty()) {
      return false;
    }
    Object title = made.get(0).fields.get("title");
    table.fields.put("name", "{" + result + "}-{$file}-{$index}");
    table.fields.put(
        "title",
        title instanceof String path && path.matches("[\\w.]+")
            ? "{{ entry(%s, %s).%s | default(%2$s) }}"
                .formatted(Candidate.quoted(made.get(0).kind), Candidate.variable(result), path)
            : "{" + result + "}");
    table.links.add(
        Plain.object(
            "at", result, "kind", names(made), "relation", "makes", "amount", new Numeral("1")));
    table.look.put("inline", true);
    for (String key : Rows.keys(table.rows)) {
      // A list of lists of pairs, each an id and a count, is a list of choices.
      List<List<@Nullable Object>> pairs =
          table.rows.stream()
              .flatMap(row -> new DataPath(key + ".*.*").select(row.data()).stream())
              .map(hit -> Values.list(hit.datum().value()))
              .toList();
      List<Candidate> needed =
          kindsOf(
              pairs.stream()
                  .filter(pair -> pair.size() > 1 && pair.get(1) instanceof Number)
                  .map(pair -> String.valueOf(pair.get(0)))
                  .collect(Collectors.toSet()),
              kinds);
      if (!needed.isEmpty()) {
        boolean isTool = key.contains("tool");
        table.links.add(
            Plain.object(
                "each",
                key + ".*.*",
                "at",
                "{{ _each[0] }}",
                "amount",
                isTool ? null : "{{ _each[1] }}",
                "choice",
                true,
                "kind",
                names(needed),
                "relation",
                isTool ? "uses" : "needs"));
        table.omit.add(key);
      }
    }
    table
        .columns
        .keySet()
        .removeIf(
            path -> path.equals(result) || table.omit.contains(path.replaceFirst("\\..*", "")));
    return true;
  }

  private static Object names(List<Candidate> kinds) {
    return kinds.size() == 1 ? kinds.get(0).kind : kinds.stream().map(kind -> kind.kind).toList();
  }

  /** Returns the kinds that have these names, if they have most of them. */
  private static List<Candidate> kindsOf(Set<String> names, Map<String, Candidate> kinds) {
    Set<String> left = new HashSet<>(names);
    List<Candidate> found =
        kinds.values().stream()
            .filter(kind -> left.removeAll(new HashSet<>(kind.names().values())))
            .toList();
    return left.size() * 2 < names.size() ? found : List.of();
  }
}
