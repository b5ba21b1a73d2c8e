package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.Operands;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.kind.draft.Pointer;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of a data kind's {@code links}, or its {@code parent}. */
final class LinkRule {
  static final List<String> KEYS =
      Words.list(
          "at each where kind by relation amount sum choice missing ignore via records match show");

  private final Field at;
  private final @Nullable Field each;
  private final @Nullable Field where;
  private final List<String> kinds;
  private final @Nullable String by;
  private final @Nullable String relation;
  private final @Nullable Field amount;
  private final boolean sums;
  private final boolean isChoice;
  private final Pointer.Missing missing;
  private final Set<String> ignored;
  private final Map<String, Field> shown = new LinkedHashMap<>();
  private final @Nullable Join via;

  /** Whether any row or element was read. A rule that never ran has nothing more to report. */
  private boolean hasRun;

  private LinkRule(DataNode setting, String at, List<String> kinds, Formulas formulas) {
    this.at = formulas.field(at, setting.get("at"));
    this.each = formulas.field(setting.get("each"));
    this.where = formulas.fieldOrConstant(setting.get("where"));
    this.kinds = kinds;
    this.by = setting.get("by").text();
    this.relation = setting.get("relation").text();
    this.amount = formulas.fieldOrConstant(setting.get("amount"));
    this.sums = setting.get("sum").flag(false);
    this.isChoice = setting.get("choice").flag(false);
    this.missing = Pointer.Missing.of(setting.get("missing"));
    this.ignored = new HashSet<>(setting.get("ignore").texts());
    DataNode show = setting.get("show");
    for (DataNode value : show.isObject() ? show.fields() : show.items()) {
      Field field = formulas.field(value);
      if (field != null) {
        shown.put(show.isObject() ? value.key() : field.label(), field);
      }
    }
    this.via =
        setting.get("via").isPresent()
            ? new Join(setting.get("via"), setting, null, formulas)
            : null;
  }

  /** Returns a kind's rules. They may have names, by which a game replaces one of its preset's. */
  static List<DataNode> listed(DataNode links) {
    return areNamed(links)
        ? links.fields().stream().filter(DataNode::isPresent).toList()
        : links.items();
  }

  static boolean areNamed(DataNode links) {
    return links.isObject()
        && links.fields().stream().allMatch(rule -> rule.isObject() || !rule.isPresent());
  }

  static @Nullable LinkRule of(DataNode setting, Formulas formulas) {
    setting.allowOnly(KEYS);
    DataNode match = setting.get("match");
    if (match.isPresent() && !setting.get("via").isPresent()) {
      match.report(
          Code.UNKNOWN_SETTING,
          "\"match\" is ignored, since this link has no \"via\"",
          "name the join table in via; or, to find the target by one of its properties, use by");
    }
    if (setting.get("records").isPresent() && !setting.get("via").isPresent()) {
      setting
          .get("records")
          .report(
              Code.UNKNOWN_SETTING,
              "\"records\" is ignored, since this link has no \"via\"",
              "to run the link for each element of a list, use each");
    }
    String at =
        setting.get("each").isPresent() && !setting.get("at").isPresent()
            ? "$each"
            : setting
                .get("at")
                .requiredText("give the path of the value that names the other entry");
    DataNode kind = setting.get("kind");
    List<String> kinds =
        kind.isList() && !kind.items().isEmpty()
            ? kind.texts()
            : Stream.ofNullable(kind.requiredText("name the kind of the other entry")).toList();
    return at == null || kinds.isEmpty() ? null : new LinkRule(setting, at, kinds, formulas);
  }

  /**
   * A link, and the list that it was drawn from.
   *
   * @param list the elements around that list, outermost first; none for a rule that has one list
   */
  record Drawn(Pointer pointer, LinkRule rule, List<DataNode> list) {}

  boolean isChoice() {
    return isChoice;
  }

  boolean sums() {
    return sums;
  }

  List<Drawn> draw(Row record, String name) {
    List<Drawn> links = new ArrayList<>();
    for (Row row : via == null ? List.of(record) : via.matching(record, name)) {
      read(row, links);
    }
    return links;
  }

  /** Returns the elements that were passed on the way to the innermost list. */
  private List<DataNode> around(DataPath.Hit hit, Row row) {
    DataPath.Hit element = row.element();
    List<DataNode> passed = new ArrayList<>();
    if (element != null) {
      passed.addAll(element.elements());
      if (each != null && !each.path().endsInWildcard()) {
        passed.add(element.datum());
      }
    }
    boolean isInElement =
        element == null
            || (!hit.datum().equals(element.datum())
                && hit.path().startsWith(element.path() + "."));
    if (isInElement) {
      passed.addAll(hit.elements());
      DataNode holder = hit.datum().parent();
      if (holder != null && holder.isList() && !at.path().endsInWildcard()) {
        passed.add(hit.datum());
      }
    }
    return (sums && !isChoice) || via != null || passed.isEmpty()
        ? List.of()
        : passed.subList(0, passed.size() - 1);
  }

  private void read(Row whole, List<Drawn> out) {
    for (Row row : parts(whole)) {
      if (where == null || Operands.isTrue(where.value(row))) {
        hasRun = true;
        for (DataPath.Hit hit : at.hits(row)) {
          String value = hit.datum().text();
          if (value != null && !ignored.contains(value)) {
            Pointer link =
                new Pointer(
                    kinds, value, by, relation, valuesBeside(hit, row), pathOf(hit, row), missing);
            out.add(new Drawn(link, this, around(hit, row)));
          }
        }
      }
    }
  }

  /** Returns the row once for each element under {@code each}, or else just once. */
  private List<Row> parts(Row row) {
    if (each == null) {
      return List.of(row);
    }
    return each.select(row).stream()
        .flatMap(
            hit -> each.path().endsInWildcard() ? Stream.of(hit) : DataPath.items(hit).stream())
        .map(row::at)
        .toList();
  }

  /** Returns the property to show as the link: the value, or the text that it was cut from. */
  private @Nullable String pathOf(DataPath.Hit hit, Row row) {
    DataPath.Hit element = row.element();
    boolean isCut =
        hit.path().isEmpty() && element != null && Values.isScalar(element.datum().value());
    String path = isCut && element != null ? element.path() : hit.path();
    return via == null && !path.isEmpty() ? path : null;
  }

  private Map<String, @Nullable Object> valuesBeside(DataPath.Hit hit, Row row) {
    if (shown.isEmpty() && amount == null) {
      return Map.of();
    }
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    Object written = amount == null ? null : amount.valueBeside(at, hit, row);
    Numeral number = Operands.parseNumber(written);
    if (number != null) {
      values.put(Pointer.AMOUNT, number);
    } else if (Operands.hasTwoReadings(written)) {
      values.put("amount", written);
    } else if (written != null && !written.toString().isBlank()) {
      hit.datum()
          .report(
              Code.WRONG_TYPE,
              "the amount " + Json.compact(written) + " is not a number, and is left out",
              "in wiki.yml, cut the number out with an expression, or list the value under show",
              this);
    }
    shown.forEach(
        (label, field) -> values.compute(label, (key, old) -> field.valueBeside(at, hit, row)));
    return values;
  }

  void reportUnmatchedPaths(List<Row> records) {
    List<Row> rows = records;
    if (via != null) {
      via.reportUnmatchedPaths(records);
      rows = via.rows();
      rows.forEach(row -> read(row, new ArrayList<>()));
    }
    if (each != null) {
      if (each.reportIfNeverFound(rows)) {
        return;
      }
      rows = rows.stream().flatMap(row -> parts(row).stream()).toList();
    }
    if ((where == null || !where.reportUnknownKeys(rows, List.of()))
        && hasRun
        && !at.reportIfNeverFound(rows)) {
      for (Field field :
          Stream.concat(Stream.ofNullable(amount), shown.values().stream()).toList()) {
        field.reportIfNeverFound(rows);
      }
    }
  }

  /** Returns the rows of its join table. */
  List<Row> joined() {
    return via == null ? List.of() : via.rows();
  }
}
