package com.spawnite.wiki.internal.format;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.value.Truth;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value in a file, with its place. Asking for a type that it does not have reports that once and
 * gives an empty answer, so a reader states what it expects and carries on.
 */
public final class DataNode {
  private final Origin origin;
  private final @Nullable DataNode parent;
  private final String key;
  private final @Nullable Object value;

  /** The position among its siblings, or -1 if it was looked up by key. */
  private final int index;

  private record Origin(Place place, Problems problems, Code code) {}

  private DataNode(
      Origin origin, @Nullable DataNode parent, String key, int index, @Nullable Object value) {
    this.origin = origin;
    this.parent = parent;
    this.key = key;
    this.index = index;
    this.value = value;
  }

  /**
   * Returns the root node for a file's value.
   *
   * @param key what messages call it; empty for a whole file
   * @param code what a wrong type in it is reported as
   */
  public static DataNode of(
      @Nullable Object value, String key, Place place, Problems problems, Code code) {
    return new DataNode(new Origin(place, problems, code), null, key, 0, value);
  }

  /** Returns a root node that reports no problems. */
  public static DataNode quiet(@Nullable Object value) {
    return of(value, "", Place.of(""), new Problems(), Code.WRONG_TYPE);
  }

  public @Nullable Object value() {
    return value;
  }

  /** Returns its key in its object, or its index in its list. */
  public String key() {
    return key;
  }

  public @Nullable DataNode parent() {
    return parent;
  }

  /** Returns a node with the same place and key, but another value. */
  public DataNode with(@Nullable Object other) {
    return new DataNode(origin, parent, key, index, other);
  }

  public boolean isObject() {
    return value instanceof Map<?, ?>;
  }

  public boolean isList() {
    return value instanceof List<?>;
  }

  public boolean isPresent() {
    return value != null;
  }

  public boolean isXmlElement() {
    return DataMap.isElement(value);
  }

  /** Returns where it is written or, where it is absent, where it would be. */
  public Place place() {
    if (parent == null) {
      return origin.place();
    }
    Place own = null;
    if (parent.value instanceof DataMap map) {
      own = map.positions.at(index >= 0 ? index : map.indexOf(key));
    } else if (parent.value instanceof DataList list) {
      own = list.positions.at(index);
    }
    return own == null ? parent.place() : own;
  }

  public DataNode get(String name) {
    return new DataNode(origin, this, name, -1, object().get(name));
  }

  public Map<String, @Nullable Object> object() {
    if (value != null && !(value instanceof Map<?, ?>)) {
      expected("an object");
    }
    return Values.object(value);
  }

  /** Returns an object's values, without its tag and the {@code $schema} that editors read. */
  public List<DataNode> fields() {
    List<DataNode> fields = new ArrayList<>();
    int position = 0;
    for (Map.Entry<String, @Nullable Object> field : object().entrySet()) {
      if (!field.getKey().equals("$schema") && !field.getKey().equals(Values.TAG)) {
        fields.add(new DataNode(origin, this, field.getKey(), position, field.getValue()));
      }
      position++;
    }
    return fields;
  }

  /** Returns a copy of an object or a list with other values, each at the place of the old one. */
  public @Nullable Object map(Function<DataNode, @Nullable Object> change) {
    if (value instanceof Map<?, ?>) {
      DataMap copy = new DataMap(place().file(), false);
      for (DataNode field : fields()) {
        copy.put(field.key, change.apply(field));
        copy.positions.add(field.place());
      }
      return copy;
    }
    if (value instanceof List<?>) {
      DataList copy = new DataList(place().file());
      for (DataNode item : items()) {
        copy.add(change.apply(item));
        copy.positions.add(item.place());
      }
      return copy;
    }
    return value;
  }

  /** Returns a list's items. Any other value stands for a list of just itself. */
  public List<DataNode> items() {
    if (!(value instanceof List<?> list)) {
      return value == null ? List.of() : List.of(this);
    }
    List<DataNode> items = new ArrayList<>(list.size());
    for (int i = 0; i < list.size(); i++) {
      items.add(new DataNode(origin, this, Integer.toString(i), i, list.get(i)));
    }
    return items;
  }

  /** Returns a scalar as text, and null where it is absent or blank. */
  public @Nullable String text() {
    String text = Values.text(value);
    if (text == null && value != null) {
      expected("text");
    }
    return text == null || text.isBlank() ? null : text;
  }

  public List<String> texts() {
    if (value instanceof Map<?, ?>) {
      expected("a list");
      return List.of();
    }
    return items().stream().map(DataNode::text).filter(Objects::nonNull).toList();
  }

  /** Returns text that must be there, and reports where it is not. */
  public @Nullable String requiredText(String hint) {
    String text = text();
    if (text == null
        && (value == null || value instanceof String)
        && parent != null
        && parent.isObject()) {
      expected("text", hint);
    }
    return text;
  }

  /** Returns text that matches a regular expression. Other text is reported, and gives null. */
  public @Nullable String matching(String regex, String what, String hint) {
    String text = text();
    if (text == null || text.matches(regex)) {
      return text;
    }
    expected(what, hint);
    return null;
  }

  /** Returns an object whose values are all text. */
  public Map<String, String> textsByKey() {
    Map<String, String> texts = new LinkedHashMap<>();
    for (DataNode field : fields()) {
      String text = field.text();
      if (text != null) {
        texts.put(field.key, text);
      }
    }
    return texts;
  }

  public boolean flag(boolean otherwise) {
    Boolean flag = value == null ? Boolean.valueOf(otherwise) : Truth.of(value.toString());
    if (flag == null) {
      expected("true or false");
    }
    return flag == null ? otherwise : flag;
  }

  /** Reports each key of this object that is not one of these, with the nearest that is. */
  public void allowOnly(List<String> known) {
    fields().forEach(field -> field.isOneOf(known));
  }

  /** Tells whether its key is one of these settings, and reports it where it is not. */
  public boolean isOneOf(List<String> known) {
    if (known.contains(key)) {
      return true;
    }
    Nearest nearest = new Nearest(known);
    String meant = Objects.requireNonNullElse(nearest.slipFor(key), key);
    // Once a kind declares properties, players get no others.
    boolean hides =
        HidingKeys.areIn(key, value) || HidingKeys.areIn(meant, null) || meant.equals("properties");
    report(
        hides ? Code.UNCLEAR_HIDING : Code.UNKNOWN_SETTING,
        "\"%s\" is not a setting, %s"
            .formatted(path(), hides ? "so it would hide nothing" : "and is ignored"),
        nearest.hint(key, "the settings here are " + String.join(", ", known)));
    return false;
  }

  /** Tells whether its key is written with nothing after it. */
  public boolean isEmptyKey() {
    return value == null && parent != null && Values.object(parent.value).containsKey(key);
  }

  /** Reports that this value is not what it must be, such as {@code a list}. */
  public void expected(String what) {
    expected(what, "write " + what + " here, or leave it out");
  }

  public void expected(String what, String hint) {
    String path = path();
    String subject = path.isEmpty() ? "the file" : "\"" + path + "\"";
    Problem problem =
        origin.code().at(place(), subject + " must be " + what + ", but is " + describe(), hint);
    if (origin.code() == Code.WRONG_TYPE) {
      // A field often has the same wrong type in every record, so these are reported as one.
      DataNode field = this;
      while (field.parent != null && field.parent.isList()) {
        field = field.parent;
      }
      origin.problems().add(problem, List.of(field.key, what, isObject(), isList()));
    } else {
      origin.problems().add(problem);
    }
  }

  /** Reports a problem. All that share a cause are shown as one, with a count. */
  public void report(Code code, String message, String hint, Object cause) {
    origin.problems().add(code.at(place(), message, hint), cause);
  }

  public void report(Code code, String message, String hint) {
    origin.problems().add(code, place(), message, hint);
  }

  /** Returns its dotted path from the top of its file. */
  public String path() {
    String above = parent == null ? "" : parent.path();
    return above.isEmpty() ? key : above + "." + key;
  }

  private String describe() {
    return value == null ? "missing" : Values.describe(value);
  }

  /** Returns the same node, with its faults going to another collector. */
  public DataNode reportingTo(Problems problems) {
    Origin other = new Origin(origin.place(), problems, origin.code());
    return new DataNode(
        other, parent == null ? null : parent.reportingTo(problems), key, index, value);
  }

  /** Returns a value that is one of some words, and reports any other. */
  public @Nullable String oneOf(String... words) {
    return matching(
        String.join("|", words), String.join(" or ", words), "write one of these, or leave it out");
  }
}
