package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Words;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One record of a data file.
 *
 * @param key its key in an object
 * @param index its position among the records of its file, from 0
 * @param isWholeFile whether the file holds just this record
 */
public record Row(
    DataNode data, SourcePath file, @Nullable String key, int index, boolean isWholeFile) {

  /** Returns what a path such as {@code $file} says about the record, or null for any other. */
  @Nullable String variable(String path) {
    return switch (path) {
      case "$key" -> ownName();
      case "$index" -> Integer.toString(index);
      case "$file" -> Words.composed(file.stem());
      default -> null;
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
    return new Row(above, file, keyed ? above.key() : null, position, top == null);
  }

  Row with(Map<String, @Nullable Object> values) {
    return new Row(data.with(values), file, key, index, isWholeFile);
  }
}
