package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.api.EntryId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A link or a parent, as the data has it.
 *
 * @param value the name of its target, or what the targets' property {@code by} holds
 * @param at the dotted path of the property that it was read from
 * @param optional whether it is made only where its target is listed
 */
public record Pointer(
    String kind,
    String value,
    @Nullable String by,
    @Nullable String relation,
    Map<String, @Nullable Object> values,
    @Nullable String at,
    boolean optional) {

  public static Pointer to(EntryId target) {
    return new Pointer(target.kind(), target.name(), null, null, Map.of(), null, false);
  }
}
