package com.spawnite.wiki.internal.kind.data;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the records in data files. */
public final class Rows {
  private Rows() {}

  /**
   * Returns the records of a file. These are what {@code records} points at, if it is given.
   * Otherwise they are the file itself if it is one of many, or else its rows, elements or values.
   */
  public static List<Row> of(
      DataNode root, SourcePath file, @Nullable DataPath records, boolean isOneOfMany) {
    List<Row> rows = new ArrayList<>();
    if (records != null) {
      for (DataPath.Hit hit : records.select(root)) {
        DataNode found = hit.datum();
        if (!records.endsInWildcard() && (found.isList() || holdsOnlyObjects(found))) {
          addChildren(found, file, rows);
        } else {
          DataNode parent = found.parent();
          boolean keyed =
              records.endsInWildcard()
                  && parent != null
                  && parent.isObject()
                  && !parent.isXmlElement();
          rows.add(new Row(found, file, keyed ? found.key() : null, rows.size(), false));
        }
      }
    } else if (isOneOfMany && root.isObject()) {
      rows.add(new Row(root, file, null, 0, true));
    } else {
      DataNode list = unwrapped(root);
      warnOfLeftOut(root, list);
      addChildren(list, file, rows);
    }
    return rows;
  }

  /** Unwraps an object that holds one list, since XML and TOML cannot have a list at the top. */
  private static DataNode unwrapped(DataNode root) {
    if (!root.isObject()) {
      return root;
    }
    List<DataNode> containers =
        root.fields().stream().filter(field -> field.isObject() || field.isList()).toList();
    if (containers.size() != 1) {
      return root;
    }
    DataNode only = containers.get(0);
    if (only.isXmlElement()) {
      return only.with(List.of(requireNonNull(only.value())));
    }
    boolean isRecords =
        only.isList()
            && only.items().stream().allMatch(DataNode::isObject)
            && (!only.items().isEmpty() || keysBeside(root, only).isEmpty());
    return isRecords ? only : root;
  }

  /** Returns the path of the records where a file has other data beside them, or else null. */
  public static @Nullable String explicitRecordsPath(DataNode root) {
    DataNode list = unwrapped(root);
    return list.equals(root) || keysBeside(root, list).isEmpty() ? null : list.key() + ".*";
  }

  /** Returns the root's other keys, apart from a version or a comment, which are not game data. */
  private static List<String> keysBeside(DataNode root, DataNode list) {
    return root.fields().stream()
        .map(DataNode::key)
        .filter(key -> !key.equals(list.key()) && !key.matches("(?i).*version|[_$]?comment"))
        .toList();
  }

  private static void warnOfLeftOut(DataNode root, DataNode list) {
    List<String> keys = list.equals(root) ? List.of() : keysBeside(root, list);
    if (!keys.isEmpty()) {
      root.get(keys.get(0))
          .report(
              Code.AMBIGUOUS_DATA,
              "the records are taken from \"%s\", which leaves out %s"
                  .formatted(list.key(), String.join(", ", keys)),
              "in wiki.yml, give the kind records: \""
                  + list.key()
                  + ".*\" to say so, or records: \"*\" to keep every key",
              keys);
    }
  }

  private static boolean holdsOnlyObjects(DataNode value) {
    return value.isObject()
        && !value.isXmlElement()
        && value.fields().stream().allMatch(DataNode::isObject);
  }

  private static void addChildren(DataNode container, SourcePath file, List<Row> rows) {
    if (container.isList()) {
      int index = rows.size();
      for (DataNode item : container.items()) {
        // A null keeps its position, since some engines number their records from 1 that way.
        if (item.isPresent()) {
          rows.add(new Row(item, file, null, index, false));
        }
        index++;
      }
      return;
    }
    for (DataNode field : container.fields()) {
      if (container.isXmlElement() && field.isList()) {
        addChildren(field, file, rows);
      } else {
        rows.add(new Row(field, file, field.key(), rows.size(), false));
      }
    }
  }

  /** Returns the keys that can name a record: name and id, or else the first column. */
  public static List<String> nameKeys(List<Row> rows) {
    Set<String> keys = keys(rows);
    List<String> naming = new ArrayList<>();
    for (String usual : List.of("name", "id")) {
      keys.stream().filter(usual::equalsIgnoreCase).forEach(naming::add);
    }
    return naming.isEmpty() ? keys.stream().limit(1).toList() : naming;
  }

  /** Returns every key that some record has, in the order of their first use. */
  public static Set<String> keys(List<Row> rows) {
    Set<String> keys = new LinkedHashSet<>();
    for (Row row : rows) {
      keys.addAll(Values.object(row.data().value()).keySet());
      if (row.element() != null) {
        keys.addAll(Values.object(row.element().datum().value()).keySet());
      }
    }
    return keys;
  }
}
