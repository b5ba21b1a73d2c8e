package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.text.Messages;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The words of one source's {@code wiki.yml} in one language.
 *
 * @param kinds the declarations, with plain text in the place of each label
 * @param relations the pairs of relations' names, which are the same in every language
 * @param relationLabels the message that each translated relation has, by its key
 */
public record Labels(
    Messages messages,
    @Nullable String title,
    @Nullable String description,
    DataNode kinds,
    Map<String, String> relations,
    Map<String, String> relationLabels) {

  /** Returns the key of the message that holds a relation's label. */
  public static String relationKey(String name) {
    return "relation." + name.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  public Labels with(Messages others) {
    return new Labels(others, title, description, kinds, relations, relationLabels);
  }
}
