package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.EntryTable;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.kind.style.PropertyStyle;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Entries of one kind as rows, and their properties as columns. Cheap to create, and safe to use
 * from several threads.
 */
public final class ComparisonTable {
  private static final int LONGEST_CELL = 300;
  private static final int MOST_ITEMS = 100;
  public static final Pattern COMPARED =
      Pattern.compile(
          "(?i)price|cost$|damage$|dmg$|strength|power|attack$|offence|defen[cs]e|health|life|hp$");

  private final Wiki wiki;
  private final KindNode kind;
  private final List<EntryNode> rows;
  private final Lazy<List<String>> columns;
  private final Lazy<Set<String>> sharedTitles = new Lazy<>(this::findSharedTitles);

  private ComparisonTable(Wiki wiki, KindNode kind, List<EntryNode> rows, List<String> asked) {
    this.wiki = wiki;
    this.kind = kind;
    this.rows = rows;
    List<String> given = asked.isEmpty() ? kind.info().columns() : asked;
    this.columns =
        new Lazy<>(
            () ->
                (given.isEmpty() ? defaultColumns() : given)
                    .stream().filter(this::isWorthAHeading).toList());
  }

  private List<String> defaultColumns() {
    KindStyle style = kind.style();
    Collection<String> columns =
        style.properties().isEmpty()
            ? Columns.choose(rows).stream().filter(this::suitsTheAudience).toList()
            : style.properties().keySet();
    List<String> all = new ArrayList<>(columns);
    if (wiki.edition().isForPlayers() && style.properties().isEmpty()) {
      // A phone shows two or three columns, so those that players compare come first.
      all.sort(Comparator.comparing(column -> !COMPARED.matcher(column).find()));
      all.addAll(0, Columns.ofLinks(rows));
    }
    return Stream.concat(Stream.ofNullable(style.groupBy()), all.stream()).distinct().toList();
  }

  /** Players are not shown ids, unless they stand for the entries that they link to. */
  private boolean suitsTheAudience(String column) {
    return !wiki.edition().isForPlayers()
        || rows.stream()
            .noneMatch(
                row -> {
                  Object value = Values.at(row.properties(), column);
                  return value != null
                      && PropertyStyle.isCode(column, value)
                      && links(row, column, value).isEmpty();
                });
  }

  /** Returns a column's heading. */
  public String heading(String column) {
    PropertyStyle style = wiki.edition().styleOf(kind.name(), column);
    if (wiki.edition().isForPlayers() && !kind.style().properties().containsKey(column)) {
      String across = Firsts.of(rows, row -> headingAcross(row, column));
      if (across != null) {
        return across;
      }
    }
    boolean isTranslated = !wiki.language().isEnglish() || wiki.languages().isTranslation();
    if (isTranslated && !kind.style().properties().containsKey(column)) {
      String key =
          column.equals("description") ? "notes.field.description" : Labels.relationKey(column);
      String translated = wiki.messages().own().get(key);
      if (translated != null) {
        return translated;
      }
    }
    return style == null ? column : style.heading(wiki.messages());
  }

  /** A column that follows a link is called after its last step. */
  private static @Nullable String headingAcross(EntryNode row, String column) {
    String[] steps = column.split("\\.", 2);
    List<Edge> edges =
        Values.at(row.properties(), column) != null ? List.of() : row.edges(steps[0]).toList();
    if (edges.isEmpty() || steps.length == 1) {
      return edges.isEmpty() ? null : edges.get(0).relation().title();
    }
    return Firsts.of(
        edges,
        edge -> {
          EntryNode other = edge.node();
          if (edge.values().containsKey(steps[1])) {
            return row.styleBeside(edge, steps[1]).label();
          }
          return other.name().equals(steps[1])
              ? other.title()
              : Values.at(other.properties(), steps[1]) != null
                  ? other.kind().labelOf(steps[1])
                  : headingAcross(other, steps[1]);
        });
  }

  public static ComparisonTable of(Wiki wiki, KindNode kind) {
    return new ComparisonTable(wiki, kind, kind.entries(), List.of());
  }

  public static ComparisonTable of(Wiki wiki, EntryTable asked) {
    return new ComparisonTable(wiki, asked.kind(), asked.rows(), asked.columns());
  }

  public KindNode kind() {
    return kind;
  }

  public List<EntryNode> rows() {
    return rows;
  }

  /** Returns the dotted paths of the columns after the entries' own. */
  public List<String> columns() {
    return columns.get();
  }

  /** Returns an entry's title, with its name where another row has the same title. */
  public String label(EntryNode row) {
    return sharedTitles.get().contains(row.title())
        ? row.title()
            + " ("
            + (wiki.edition().isForPlayers() ? Words.ofName(row.name()) : row.name())
            + ")"
        : row.title();
  }

  public Cell cell(EntryNode row, String column) {
    Object value = row.valueAt(column);
    PropertyStyle style = wiki.edition().styleOf(kind.name(), column);
    if (value == null) {
      String own =
          column.equals("name")
              ? row.name()
              : column.equals("description") ? row.description() : null;
      return own == null ? cellOf(row.related(column)) : new Cell(own, false, List.of());
    }
    List<EntryNode> links = links(row, column, value);
    if (links.isEmpty()
        && value instanceof List<?> list
        && list.stream().allMatch(Values::isScalar)) {
      List<String> items =
          Stream.concat(
                  list.stream()
                      .limit(MOST_ITEMS)
                      .map(
                          item ->
                              style == null || (item instanceof Number && style.values().isEmpty())
                                  ? String.valueOf(item)
                                  : style.withoutUnit(item, wiki.messages())),
                  Stream.ofNullable(list.size() > MOST_ITEMS ? "…" : null))
              .toList();
      return new Cell(String.join(", ", items), false, links, items);
    }
    if (links.isEmpty()) {
      return new Cell(
          text(style == null ? value : style.withoutUnit(value, wiki.messages())),
          value instanceof Number
              && (style == null || style.nameOf(value, wiki.messages()) == null),
          links);
    }
    return cellOf(links);
  }

  private static Cell cellOf(List<EntryNode> links) {
    StringJoiner titles = new StringJoiner(", ");
    links.forEach(link -> titles.add(link.title()));
    return new Cell(titles.toString(), false, links);
  }

  /**
   * Returns the entries that a value made links to; for a list, only where every item made some.
   */
  private List<EntryNode> links(EntryNode row, String path, @Nullable Object value) {
    Map<String, List<EntryId>> byPath = row.listed().valueLinks();
    if (byPath.isEmpty()) {
      return List.of();
    }
    List<EntryNode> links = new ArrayList<>();
    List<@Nullable Object> items = Values.list(value);
    for (int i = 0; i < items.size(); i++) {
      List<EntryNode> ofItem = links(row, path + "." + i, items.get(i));
      if (ofItem.isEmpty()) {
        return List.of();
      }
      links.addAll(ofItem);
    }
    for (EntryId id : byPath.getOrDefault(path, List.of())) {
      EntryNode target = wiki.entry(id);
      if (target != null) {
        links.add(target);
      }
    }
    return links;
  }

  private static String text(Object value) {
    return Values.isScalar(value)
        ? value.toString()
        : Words.cut(Summaries.ofValue(value), LONGEST_CELL);
  }

  private Set<String> findSharedTitles() {
    Set<String> seen = new HashSet<>();
    Set<String> shared = new HashSet<>();
    for (EntryNode row : rows) {
      if (!seen.add(row.title())) {
        shared.add(row.title());
      }
    }
    return shared;
  }

  /** The heading of a column whose values are all hidden would still tell players of them. */
  private boolean isWorthAHeading(String column) {
    return !wiki.edition().isForPlayers()
        || kind.entries().stream().anyMatch(row -> !cell(row, column).text().isEmpty());
  }
}
