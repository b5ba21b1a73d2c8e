package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.format.DataMap;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A dotted path into a record: {@code *} is each element or value, {@code $keys} each key. A key
 * may itself hold dots.
 */
public final class DataPath {
  private final String text;
  private final List<String> steps;

  /**
   * One value that a path leads to.
   *
   * @param path where it is, with no wildcard; a key's is its value's, then {@code .$key}
   * @param elements what each wildcard on the way to it stood for
   */
  public record Hit(DataNode datum, String path, List<DataNode> elements) {
    public Hit(DataNode datum, String path) {
      this(datum, path, List.of());
    }

    /** Returns the element that its last wildcard stood for, or the key where it is one. */
    public Hit innermost() {
      return elements.isEmpty() || path.endsWith("$key")
          ? this
          : new Hit(elements.get(elements.size() - 1), "", elements);
    }

    private Hit child(DataNode child, String key) {
      return new Hit(child, path.isEmpty() ? key : path + "." + key, elements);
    }

    private Hit withElement(DataNode element) {
      List<DataNode> all = new ArrayList<>(elements);
      all.add(element);
      return new Hit(datum, path, all);
    }
  }

  public DataPath(String text) {
    this.text = text;
    this.steps = List.of(text.split("\\.", -1));
  }

  public List<Hit> select(DataNode start) {
    List<Hit> hits = new ArrayList<>(1);
    walk(new Hit(start, ""), text, hits);
    return hits;
  }

  /**
   * Selects inside the list element where another path found a hit, such as {@code cost.*.n} beside
   * {@code cost.*.id}. Returns null if the two paths share no wildcard.
   */
  public @Nullable List<Hit> selectBeside(DataPath other, Hit hit) {
    int shared = 0;
    int next = 0;
    for (int i = 0; i < Math.min(steps.size(), other.steps.size()); i++) {
      String step = other.steps.get(i);
      if (steps.get(i).equals("*") && (step.equals("*") || step.equals("$keys"))) {
        shared++;
        next = i + 1;
      } else if (!steps.get(i).equals(step)) {
        break;
      }
    }
    if (shared == 0 || shared > hit.elements().size()) {
      return null;
    }
    DataNode element = hit.elements().get(shared - 1);
    return next == steps.size()
        ? List.of(new Hit(element, ""))
        : new DataPath(String.join(".", steps.subList(next, steps.size()))).select(element);
  }

  /** Selects inside an element of a record. The hits' paths start where the element's does. */
  public List<Hit> selectIn(Hit element) {
    List<Hit> hits = new ArrayList<>(1);
    walk(new Hit(element.datum(), element.path()), text, hits);
    return element.path().isEmpty()
        ? hits.stream().map(hit -> new Hit(hit.datum(), "", hit.elements())).toList()
        : hits;
  }

  /** Returns the items of a hit that is a list, or else the hit. */
  public static List<Hit> items(Hit hit) {
    if (!hit.datum().isList()) {
      return hit.datum().isPresent() ? List.of(hit) : List.of();
    }
    Function<DataNode, Hit> hitOf =
        item ->
            hit.path().isEmpty() ? new Hit(item, "", hit.elements()) : hit.child(item, item.key());
    return hit.datum().items().stream().map(hitOf).toList();
  }

  public List<Hit> scalars(DataNode start) {
    return scalars(select(start));
  }

  /**
   * Returns single values: a list stands for its items, and an XML element or a tagged value for
   * its text.
   */
  public static List<Hit> scalars(List<Hit> hits) {
    List<Hit> scalars = new ArrayList<>(1);
    for (Hit hit : hits) {
      for (Hit single : items(hit)) {
        DataNode item = single.datum();
        boolean hasText = item.isObject() && item.get("$text").isPresent();
        scalars.add(hasText ? single.child(item.get("$text"), "$text") : single);
      }
    }
    return scalars;
  }

  /** Adds all that the rest of a path leads to from a hit. A null path has no steps left. */
  private static void walk(Hit from, @Nullable String path, List<Hit> out) {
    if (path == null) {
      out.add(from);
      return;
    }
    DataNode at = from.datum();
    String first = firstName(path);
    if (first.equals("*")) {
      // A single value stands for a list of one, and adds nothing to the hit's path.
      boolean isSingle = !at.isList() && (!at.isObject() || at.isXmlElement());
      for (DataNode child : isSingle || at.isList() ? at.items() : at.fields()) {
        Hit next = isSingle ? from : from.child(child, child.key());
        walk(next.withElement(child), afterFirstName(path), out);
      }
    } else if (first.equals("$keys")) {
      for (DataNode field : at.isObject() ? at.fields() : List.<DataNode>of()) {
        out.add(from.child(field.with(field.key()), field.key() + ".$key").withElement(field));
      }
    } else if (at.isObject() || at.isList()) {
      Values.Step step = firstStep(at.value(), path);
      if (step != null && (at.isObject() || step.value() != null)) {
        DataNode child = at.isObject() ? at.get(step.key()) : at.with(step.value());
        walk(from.child(child, step.key()), step.rest(), out);
      }
    } else if (first.equals("$text")) {
      walk(from, afterFirstName(path), out);
    }
  }

  /** Returns a copy of the record without what this path leads to. */
  public Map<String, @Nullable Object> removeFrom(Map<String, @Nullable Object> record) {
    if (!record.containsKey(text)) {
      return Values.object(without(record, text));
    }
    Map<String, @Nullable Object> rest = new LinkedHashMap<>(record);
    rest.remove(text);
    return rest;
  }

  private static @Nullable Object without(@Nullable Object value, String path) {
    boolean isWildcard = firstName(path).equals("*");
    Values.Step step =
        isWildcard ? new Values.Step("*", value, afterFirstName(path)) : firstStep(value, path);
    if (step == null) {
      return value;
    }
    String rest = step.rest();
    if (isWildcard && rest != null && DataMap.isElement(value)) {
      return without(value, rest);
    }
    Map<String, @Nullable Object> kept = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> child : Values.children(value).entrySet()) {
      if (!isWildcard && !child.getKey().equals(step.key())) {
        kept.put(child.getKey(), child.getValue());
      } else if (rest != null) {
        kept.put(child.getKey(), without(child.getValue(), rest));
      }
    }
    return value instanceof List<?>
        ? new ArrayList<>(kept.values())
        : value instanceof Map<?, ?> ? kept : value;
  }

  /**
   * Chooses the shortest key in which the rest of the path finds something, or else the longest.
   */
  private static Values.@Nullable Step firstStep(@Nullable Object container, String path) {
    Values.Step chosen = null;
    for (Values.Step longer : Values.firstSteps(container, path)) {
      if (chosen != null
          && chosen.rest() != null
          && !new DataPath(chosen.rest()).select(DataNode.quiet(chosen.value())).isEmpty()) {
        break;
      }
      chosen = longer;
    }
    return chosen;
  }

  private static String firstName(String path) {
    return path.contains(".") ? path.substring(0, path.indexOf('.')) : path;
  }

  private static @Nullable String afterFirstName(String path) {
    return path.contains(".") ? path.substring(path.indexOf('.') + 1) : null;
  }

  public boolean endsInWildcard() {
    return steps.get(steps.size() - 1).equals("*");
  }
}
