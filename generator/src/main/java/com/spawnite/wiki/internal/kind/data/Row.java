package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.java.JavaRegistry;
import com.spawnite.wiki.internal.kind.draft.DataPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One record of a data file.
 *
 * @param key its key in an object
 * @param index its position among the records of its file, from 0
 * @param isWholeFile whether the file holds just this record
 * @param base the fixed part of the glob that named its file
 * @param declared the type or the constant that it was read from
 * @param element the part of it that a link is reading, which is looked in first
 */
public record Row(
    DataNode data,
    SourcePath file,
    @Nullable String key,
    int index,
    boolean isWholeFile,
    SourcePath base,
    DataPath.@Nullable Hit element,
    JavaRegistry.@Nullable Declared declared) {

  public Row(DataNode data, SourcePath file, @Nullable String key, int index, boolean isWholeFile) {
    this(data, file, key, index, isWholeFile, SourcePath.ROOT, null, null);
  }

  static Row of(JavaRegistry.Declared declared, int index, Problems problems) {
    DataNode data =
        DataNode.of(
            declared.values(), declared.name(), declared.place(), problems, Code.WRONG_TYPE);
    return new Row(
        data, declared.file(), declared.name(), index, false, SourcePath.ROOT, null, declared);
  }

  /** Returns its values. A single value under a key is the property {@code value}. */
  Map<String, @Nullable Object> values() {
    return !data.isObject() && data.isPresent() && key != null
        ? Collections.singletonMap("value", data.value())
        : Values.object(data.value());
  }

  /** Returns its file's path below the glob's fixed part, without the ending. */
  String path() {
    return Words.composed(file.within(base).parent().child(file.stem()).value());
  }

  /** Returns what a hit's innermost wildcard stood for. Under {@code $keys}, that is the value. */
  static DataNode valueUnder(DataPath.Hit hit) {
    return hit.elements().isEmpty() ? hit.datum() : hit.elements().get(hit.elements().size() - 1);
  }

  /** Returns the key that the element has in an object, or else the record's own. */
  private @Nullable String innermostKey() {
    DataNode value = element == null || element.elements().isEmpty() ? null : valueUnder(element);
    DataNode owner = value == null ? null : value.parent();
    return value != null && owner != null && owner.isObject() && !owner.isXmlElement()
        ? value.key()
        : ownName();
  }

  /** Returns what a path such as {@code $file} says about the record, or null for any other. */
  @Nullable String variable(String path) {
    return switch (path) {
      case "$key" -> innermostKey();
      case "$path" -> path();
      case "$index" -> Integer.toString(index);
      case "$file" -> Words.composed(file.stem());
      default -> declared == null ? null : declared.variables().get(path);
    };
  }

  /** Returns its key, or its file's stem where the file is one record. */
  public @Nullable String ownName() {
    return key == null && isWholeFile ? Words.composed(file.stem()) : key;
  }

  /** Returns the object that holds this record, past the list or the object of its siblings. */
  @Nullable Row outer() {
    DataNode above = data.parent();
    if (above != null && key != null) {
      above = above.parent();
    }
    while (above != null && !above.isObject()) {
      above = above.parent();
    }
    if (above == null) {
      return null;
    }
    DataNode top = above.parent();
    boolean keyed = top != null && top.isObject() && !top.isXmlElement();
    int position = top != null && top.isList() ? Integer.parseInt(above.key()) : 0;
    return new Row(
        above, file, keyed ? above.key() : null, position, top == null, base, null, null);
  }

  Row with(Map<String, @Nullable Object> values) {
    return new Row(data.with(values), file, key, index, isWholeFile, base, element, declared);
  }

  Row under(SourcePath fixedPart) {
    return new Row(data, file, key, index, isWholeFile, fixedPart, element, declared);
  }

  Row named(String name) {
    return new Row(data, file, name, index, isWholeFile, base, element, declared);
  }

  Row at(DataPath.Hit part) {
    return new Row(data, file, key, index, isWholeFile, base, part, declared);
  }
}
