package com.spawnite.wiki.internal.kind.draft;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one source says of one kind, with the entries that it lists for it.
 *
 * @param audience the settings that say what players get of it: {@code audience} and {@code
 *     properties}
 */
public record Listing(
    KindInfo kind,
    Effect effect,
    List<Draft> drafts,
    Withheld withheld,
    Map<String, @Nullable Object> audience) {
  /** Makes a listing that hides nothing. */
  public Listing(KindInfo kind, Effect effect, List<Draft> drafts) {
    this(kind, effect, drafts, Withheld.NOTHING, Map.of());
  }

  public String name() {
    return kind.name();
  }

  public Listing with(List<Draft> others, Withheld kept, Map<String, @Nullable Object> settings) {
    return new Listing(kind, effect, others, kept, settings);
  }

  /** What a listing does to others of its name. */
  public enum Effect {
    /** It has no data of its own. */
    DESCRIBES,
    /** Its entries join the others. */
    ADDS,
    /** It is declared in the settings, and replaces the built-in kind of its name. */
    DECLARES,
    /** It is a Java kind, and replaces every earlier kind of its name. */
    REPLACES
  }
}
