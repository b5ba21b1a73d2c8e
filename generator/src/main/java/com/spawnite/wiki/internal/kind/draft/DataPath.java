package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  }

  public DataPath(String text) {
    this.text = text;
    this.steps = List.of(text.split("\\.", -1));
  }

  public List<Hit> select(DataNode start) {
    List<Hit> hits = new ArrayList<>(1);
    walk(start, 0, "", List.of(), hits);
    return hits;
  }

  /**
   * Selects inside the element in which another path made a hit: {@code cost.*.n} beside {@code
   * cost.*.id}. Returns null where the two paths go through no wildcard together.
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
    List<Hit> hits = new ArrayList<>(1);
    walk(hit.elements().get(shared - 1), next, "", List.of(), hits);
    return hits;
  }

  /** Selects single values: a list stands for its items, and an XML element for its text. */
  public List<Hit> scalars(DataNode start) {
    List<Hit> scalars = new ArrayList<>(1);
    for (Hit hit : select(start)) {
      for (DataNode item : hit.datum().items()) {
        String path = hit.datum().isList() ? join(hit.path(), item.key()) : hit.path();
        scalars.add(
            item.isXmlElement() && item.get("$text").isPresent()
                ? new Hit(item.get("$text"), join(path, "$text"), hit.elements())
                : new Hit(item, path, hit.elements()));
      }
    }
    return scalars;
  }

  private void walk(DataNode at, int index, String path, List<DataNode> elements, List<Hit> out) {
    if (index == steps.size()) {
      out.add(new Hit(at, path, elements));
      return;
    }
    String step = steps.get(index);
    if (step.equals("*")) {
      boolean isOne = !at.isList() && (!at.isObject() || at.isXmlElement());
      for (DataNode child : isOne || at.isList() ? at.items() : at.fields()) {
        walk(child, index + 1, isOne ? path : join(path, child.key()), plus(elements, child), out);
      }
    } else if (step.equals("$keys")) {
      for (DataNode field : at.isObject() ? at.fields() : List.<DataNode>of()) {
        out.add(
            new Hit(
                field.with(field.key()), join(path, field.key()) + ".$key", plus(elements, field)));
      }
    } else if (at.isObject()) {
      int next = endOfKey(at.object(), index);
      if (next > 0) {
        String key = key(index, next);
        walk(at.get(key), next, join(path, key), elements, out);
      }
    } else if (at.isList()) {
      Object item = Values.at(at.value(), step);
      if (item != null) {
        walk(at.with(item), index + 1, join(path, step), elements, out);
      }
    } else if (step.equals("$text")) {
      walk(at, index + 1, path, elements, out);
    }
  }

  private static List<DataNode> plus(List<DataNode> elements, DataNode last) {
    List<DataNode> all = new ArrayList<>(elements);
    all.add(last);
    return all;
  }

  /** Returns the record without what this path leads to; the record itself is not changed. */
  public Map<String, @Nullable Object> removeFrom(Map<String, @Nullable Object> record) {
    if (!record.containsKey(text)) {
      return Values.object(without(record, 0));
    }
    Map<String, @Nullable Object> rest = new LinkedHashMap<>(record);
    rest.remove(text);
    return rest;
  }

  private @Nullable Object without(@Nullable Object value, int index) {
    String step = steps.get(index);
    boolean last = index == steps.size() - 1;
    if (value instanceof List<?> list) {
      List<@Nullable Object> rest = new ArrayList<>();
      for (int i = 0; i < list.size(); i++) {
        if (!step.equals("*") && !step.equals(Integer.toString(i))) {
          rest.add(list.get(i));
        } else if (!last) {
          rest.add(without(list.get(i), index + 1));
        }
      }
      return rest;
    }
    if (step.equals("*") && !last && DataFiles.isXmlElement(value)) {
      return without(value, index + 1);
    }
    int next = step.equals("*") ? index + 1 : endOfKey(Values.object(value), index);
    if (!(value instanceof Map<?, ?>) || next < 0) {
      return value;
    }
    String key = key(index, next);
    Map<String, @Nullable Object> rest = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> field : Values.object(value).entrySet()) {
      if (!step.equals("*") && !key.equals(field.getKey())) {
        rest.put(field.getKey(), field.getValue());
      } else if (next < steps.size()) {
        rest.put(field.getKey(), without(field.getValue(), next));
      }
    }
    return rest;
  }

  /**
   * Returns the step after the object's key that starts at this step, or -1. Of {@code damage} and
   * {@code damage.type}, it takes the shorter only where the path goes on inside it.
   */
  private int endOfKey(Map<String, ?> object, int index) {
    int found = -1;
    for (int end = index + 1; end <= steps.size(); end++) {
      if (object.containsKey(key(index, end))) {
        if (found > 0 && leadsOn(object.get(key(index, found)), found)) {
          break;
        }
        found = end;
      }
    }
    return found;
  }

  private boolean leadsOn(@Nullable Object value, int index) {
    List<Hit> hits = new ArrayList<>(1);
    walk(DataNode.quiet(value), index, "", List.of(), hits);
    return !hits.isEmpty();
  }

  private String key(int from, int to) {
    return to == from + 1 ? steps.get(from) : String.join(".", steps.subList(from, to));
  }

  public boolean endsInWildcard() {
    return steps.get(steps.size() - 1).equals("*");
  }

  private static String join(String path, String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  @Override
  public String toString() {
    return text;
  }
}
