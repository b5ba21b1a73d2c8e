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
    /** It stands in for the built-in kind: it is declared in the settings. */
    DECLARES,
    /** It stands in for every earlier kind: it is code. */
    REPLACES
  }
}
