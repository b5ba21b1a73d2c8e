package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Overlay;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Values;
import java.util.HashMap;
import java.util.List;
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
    @Nullable Object kinds,
    Map<String, String> relations,
    Map<String, String> relationLabels) {

  /** Returns the key of the message that holds a relation's label. */
  public static String relationKey(String name) {
    return "relation." + name.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  public Labels with(Messages others) {
    return new Labels(others, title, description, kinds, relations, relationLabels);
  }

  /** Adds what engines say of the audience of their kinds, where this source says nothing. */
  public Labels under(List<Listing> listings) {
    DataNode all = DataNode.quiet(kinds);
    for (int i = listings.size() - 1; i >= 0; i--) {
      Listing listing = listings.get(i);
      Map<String, @Nullable Object> unsaid = new HashMap<>(listing.audience());
      unsaid.keySet().removeAll(all.get(listing.name()).object().keySet());
      if (!unsaid.isEmpty()) {
        all =
            all.with(
                Overlay.of(
                    all.with(Values.object(all.value())),
                    DataNode.quiet(Map.of(listing.name(), unsaid))));
      }
    }
    return new Labels(messages, title, description, all.value(), relations, relationLabels);
  }
}
