package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.Link;
import com.spawnite.wiki.internal.format.DataNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A link or a parent, as the data has it.
 *
 * @param kinds the kinds that its target may have, of which the first with a match is taken
 * @param value the name of its target, or what the targets' property {@code by} holds
 * @param at the dotted path of the property that it was read from
 */
public record Pointer(
    List<String> kinds,
    String value,
    @Nullable String by,
    @Nullable String relation,
    Map<String, @Nullable Object> values,
    @Nullable String at,
    Missing missing) {

  /** The key of a value that adds up over repeats, unlike one that is only shown as "amount". */
  public static final String AMOUNT = "$amount";

  /** The key of the number of the list that a link was drawn from, where there are several. */
  public static final String GROUP = "$group";

  /** The key of the flag that any one link of that list will do. */
  public static final String CHOICE = "$choice";

  /** What happens where its target is no entry. */
  public enum Missing {
    WARN,
    IGNORE,
    /** An entry of the first kind is made, which holds only its backlinks. */
    STUB;

    public static Missing of(DataNode setting) {
      String word = setting.oneOf("warn", "ignore", "stub");
      return word == null ? WARN : valueOf(word.toUpperCase(Locale.ROOT));
    }
  }

  public static Pointer to(EntryId target) {
    return of(new Link(target, null), Missing.WARN);
  }

  public static Pointer of(Link link, Missing missing) {
    List<String> kinds = List.of(link.target().kind());
    return new Pointer(
        kinds, link.target().name(), null, link.relation(), link.values(), null, missing);
  }

  /** Returns the entry of its first kind that has its value as a name. */
  public EntryId target() {
    return new EntryId(kind(), value);
  }

  /** Returns the same reference, to the entry that it was found to mean. */
  public Pointer naming(EntryId found) {
    return new Pointer(List.of(found.kind()), found.name(), null, relation, values, at, missing);
  }

  /** Returns the first of its kinds. */
  public String kind() {
    return kinds.get(0);
  }

  public Pointer with(Map<String, @Nullable Object> otherValues, @Nullable String otherPath) {
    return new Pointer(kinds, value, by, relation, otherValues, otherPath, missing);
  }
}
