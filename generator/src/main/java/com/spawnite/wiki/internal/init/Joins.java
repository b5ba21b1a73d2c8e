package com.spawnite.wiki.internal.init;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Attaches a table without names to the kind that its rows belong to. */
final class Joins {
  private static final int MOST_SHOWN = 3;
  private static final Set<String> ENGLISH = Set.of("en", "english", "English");

  private Joins() {}

  /** Attaches a table without names to the kind of its first link. Returns whether it did. */
  static boolean attach(
      Candidate table, List<LinkFinder.Match> matches, Map<String, Candidate> kinds) {
    List<LinkFinder.Match> sure = matches.stream().filter(LinkFinder.Match::isSure).toList();
    Candidate owner =
        sure.isEmpty() || table.records != null ? null : kinds.get(sure.get(0).target().kind);
    if (owner == null) {
      return false;
    }
    LinkFinder.Match first = sure.get(0);
    Map<String, Object> pair = Map.of(first.path(), first.target().column);
    if (mergeNames(table, owner, pair, kinds)) {
      return true;
    }
    if (sure.size() == 1) {
      return table.isUnique(first.path())
          && owner.merges.add(Plain.object("from", table.source(), "match", pair));
    }
    for (LinkFinder.Match match : sure.subList(1, sure.size())) {
      Map<String, @Nullable Object> link = Plain.object("via", table.source(), "match", pair);
      link.putAll(match.setting());
      String beside = match.path().substring(0, match.path().lastIndexOf('.') + 1);
      List<String> shown =
          table.columns.keySet().stream()
              .filter(
                  path ->
                      path.startsWith(beside)
                          && sure.stream().noneMatch(other -> other.path().equals(path)))
              .map(path -> path.substring(beside.length()))
              .filter(key -> !key.contains(".") && !key.startsWith("$"))
              .limit(MOST_SHOWN)
              .toList();
      link.putAll(Plain.object("show", shown));
      owner.links.add(link);
      Candidate target = kinds.get(match.target().kind);
      if (target != null && target.kind.matches("stat|attribute") && !shown.isEmpty()) {
        Set<String> used = requireNonNull(table.columns.get(match.path())).values;
        target.rows.stream()
            .map(row -> row.data().value())
            .filter(row -> used.contains(String.valueOf(Values.at(row, match.target().column))))
            .forEach(
                row ->
                    owner.stats.add(
                        link.get("relation") + "." + Values.at(row, target.names().path())));
      }
    }
    return true;
  }

  /** Takes the titles of a kind from the English rows of a table of names in each language. */
  private static boolean mergeNames(
      Candidate table, Candidate owner, Map<String, Object> pair, Map<String, Candidate> kinds) {
    String name = table.find("name", "title");
    String language = table.languageColumn();
    if (name == null
        || language == null
        || owner.fields.containsKey("title")
        || owner.columns.containsKey(name)) {
      return false;
    }
    Stream<String> written =
        table.subject(language).values().stream().filter(ENGLISH::contains).map(Candidate::quoted);
    Stream<String> numbered =
        Stream.ofNullable(kinds.get("language"))
            .flatMap(languages -> languages.rows.stream())
            .map(row -> Values.object(row.data().value()))
            .filter(row -> row.values().stream().map(String::valueOf).anyMatch(ENGLISH::contains))
            .filter(row -> row.get("id") instanceof Number)
            .map(row -> String.valueOf(row.get("id")));
    String english = Stream.concat(written, numbered).findFirst().orElse(null);
    if (english != null) {
      owner.merges.add(
          Plain.object(
              "from",
              table.source(),
              "match",
              pair,
              "where",
              "{{ " + language + " == " + english + " }}"));
      owner.fields.put("title", name);
      if (!owner.omit.contains(language)) {
        owner.omit.add(language);
      }
    }
    return english != null;
  }
}
