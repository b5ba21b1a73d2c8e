package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.base.Values;
import com.spawnite.wiki.internal.read.DataFiles;
import com.spawnite.wiki.internal.read.Datum;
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
   */
  public record Hit(Datum datum, String path) {}

  public DataPath(String text) {
    this.text = text;
    this.steps = List.of(text.split("\\.", -1));
  }

  public List<Hit> select(Datum start) {
    List<Hit> hits = new ArrayList<>(1);
    walk(start, 0, "", hits);
    return hits;
  }

  /** Selects single values: a list stands for its items, and an XML element for its text. */
  public List<Hit> scalars(Datum start) {
    List<Hit> scalars = new ArrayList<>(1);
    for (Hit hit : select(start)) {
      for (Datum item : hit.datum().items()) {
        String path = hit.datum().isList() ? join(hit.path(), item.key()) : hit.path();
        scalars.add(
            item.isXmlElement() && item.get("$text").isPresent()
                ? new Hit(item.get("$text"), join(path, "$text"))
                : new Hit(item, path));
      }
    }
    return scalars;
  }

  private void walk(Datum at, int index, String path, List<Hit> out) {
    if (index == steps.size()) {
      out.add(new Hit(at, path));
      return;
    }
    String step = steps.get(index);
    if (step.equals("*")) {
      boolean isOne = !at.isList() && (!at.isObject() || at.isXmlElement());
      for (Datum child : isOne || at.isList() ? at.items() : at.fields()) {
        walk(child, index + 1, isOne ? path : join(path, child.key()), out);
      }
    } else if (step.equals("$keys")) {
      for (Datum field : at.isObject() ? at.fields() : List.<Datum>of()) {
        out.add(new Hit(field.with(field.key()), join(path, field.key()) + ".$key"));
      }
    } else if (at.isObject()) {
      int next = endOfKey(at.object(), index);
      if (next > 0) {
        String key = key(index, next);
        walk(at.get(key), next, join(path, key), out);
      }
    } else if (at.isList()) {
      Object item = Values.at(at.value(), step);
      if (item != null) {
        walk(at.with(item), index + 1, join(path, step), out);
      }
    } else if (step.equals("$text")) {
      walk(at, index + 1, path, out);
    }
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

  /** Returns the step after the shortest key of the object that starts at this step, or -1. */
  private int endOfKey(Map<String, ?> object, int index) {
    for (int end = index + 1; end <= steps.size(); end++) {
      if (object.containsKey(key(index, end))) {
        return end;
      }
    }
    return -1;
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
