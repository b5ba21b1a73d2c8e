package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.kind.data.Rows;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how a kind is best shown, once its links are known. */
final class Looks {
  private static final Pattern FOR_THE_CODE =
      Pattern.compile(
          "row|col(umn)?(number)?|[xyz]|weight\\d|priorities|personality|.*bias|.*sound.*|tex(sz|len).*|.*(colou?r|rgb|offset[xy]?|animation)");
  private static final Pattern NO_MEASURE =
      Pattern.compile("(?i).*(id|index|order|row|column|number|slot)|is[_A-Z].*");
  private static final int MOST_COLUMNS = 8;
  private static final int MOST_GROUPS = 20;

  private Looks() {}

  static void choose(Candidate table, Map<String, Candidate> kinds) {
    table.links.removeIf(link -> isForTheComputer(String.valueOf(link.get("at"))));
    table.links.replaceAll(
        link ->
            "requires".equals(link.get("relation"))
                    && !table.kind.equals(link.get("kind"))
                    && String.valueOf(link.get("kind")).matches("tech(nology)?|research")
                ? Plain.adding(new LinkedHashMap<>(link), "relation", "unlocked by")
                : link);
    Stream.concat(Rows.keys(table.rows).stream(), table.set.keySet().stream())
        .distinct()
        .filter(
            key ->
                (FOR_THE_CODE.matcher(Words.loose(key)).matches() || isForTheComputer(key))
                    && !table.omit.contains(key)
                    && !isLinked(table, key))
        .forEach(table.omit::add);
    boolean isTree =
        table.links.stream()
            .anyMatch(
                link ->
                    table.kind.equals(link.get("kind")) && "requires".equals(link.get("relation")));
    String needs = counted(table, "needs|consumes|costs|made (of|from)|requires");
    String makes = counted(table, "makes|produces");
    Plain.adding(
        table.look,
        "tree",
        isTree ? "requires" : null,
        "groupBy",
        Firsts.of(
            List.of("era", "age", "tier", "category", "branch"), word -> groupOf(table, word)),
        "cost",
        needs == null || (makes == null && needs.equals("consumes"))
            ? null
            : Plain.object("needs", needs, "makes", makes),
        "columns",
        columns(table, kinds));
  }

  private static boolean isForTheComputer(String key) {
    return key.matches("(ai|AI)[-_A-Z].*");
  }

  private static boolean isLinked(Candidate table, String key) {
    return table.links.stream()
        .anyMatch(link -> key.equals(link.get("at")) && !link.containsKey("via"));
  }

  private static @Nullable String counted(Candidate table, String relations) {
    return table.links.stream()
        .filter(link -> link.containsKey("amount"))
        .map(link -> String.valueOf(link.get("relation")))
        .filter(word -> word.matches(relations))
        .findFirst()
        .orElse(null);
  }

  private static @Nullable String groupOf(Candidate table, String word) {
    Candidate.Column column = table.columns.get(word);
    return column != null
            && column.values.size() > 1
            && column.values.size() <= Math.min(MOST_GROUPS, table.rows.size() / 2)
        ? word
        : null;
  }

  /** A gun's damage may be that of its clip's projectile. */
  private static Stream<String> damageAcross(
      Candidate table, Map<String, Candidate> kinds, int steps) {
    return table.links.stream()
        .filter(
            link ->
                steps > 0
                    && String.valueOf(link.get("relation")).startsWith("has ")
                    && String.valueOf(link.get("at")).matches("\\w+"))
        .flatMap(
            link ->
                Stream.ofNullable(kinds.get(String.valueOf(link.get("kind"))))
                    .flatMap(
                        other ->
                            Stream.concat(
                                Stream.ofNullable(other.find("damage", "dmg")),
                                damageAcross(other, kinds, steps - 1)))
                    .map(path -> link.get("relation") + "." + path));
  }

  /**
   * Lists the stats that a join table gives, and then the numbers that differ, the most compared
   * first.
   */
  private static List<String> columns(Candidate table, Map<String, Candidate> kinds) {
    List<String> columns = new ArrayList<>(table.stats);
    damageAcross(table, kinds, 2)
        .limit(table.find("damage", "dmg") == null ? 1 : 0)
        .forEach(columns::add);
    table.columns.entrySet().stream()
        .filter(
            column ->
                column.getValue().isNumeric
                    && column.getValue().values.size() > 2
                    && column.getValue().count * 4 >= table.rows.size())
        .map(Map.Entry::getKey)
        .filter(
            key ->
                !key.matches(".*[.*$].*")
                    && !NO_MEASURE.matcher(key).matches()
                    && !table.omit.contains(key)
                    && !isLinked(table, key)
                    && !table.fields.containsValue(key))
        .sorted(Comparator.comparing(key -> !ComparisonTable.COMPARED.matcher(key).find()))
        .limit(MOST_COLUMNS)
        .forEach(columns::add);
    if (columns.size() < 3 && columns.stream().noneMatch(column -> column.contains("."))) {
      return List.of();
    }
    table.links.stream()
        .filter(
            link ->
                link.get("at") instanceof String at
                    && (link.containsKey("via") ? at.startsWith("type") : !at.matches(".*[.*$].*")))
        .map(link -> String.valueOf(link.get("relation")))
        .distinct()
        .limit(3)
        .forEach(columns::add);
    return columns;
  }
}
