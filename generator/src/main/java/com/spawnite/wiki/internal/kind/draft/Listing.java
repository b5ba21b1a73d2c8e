package com.spawnite.wiki.internal.kind.draft;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one source says of one kind, with the entries that it lists for it. */
public record Listing(
    String name,
    KindTitles titles,
    @Nullable String description,
    @Nullable String page,
    List<String> columns,
    Effect effect,
    List<Draft> drafts) {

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
