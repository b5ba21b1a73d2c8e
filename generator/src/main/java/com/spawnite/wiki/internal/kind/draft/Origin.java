package com.spawnite.wiki.internal.kind.draft;

import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;

/**
 * Where an entry comes from.
 *
 * @param source whose files its {@code source} and {@code image} are in
 * @param isEngine whether an engine registered it; a game's dump can say so of an entry too
 */
public record Origin(Source source, Place place, boolean isEngine, Evidence evidence) {
  /** How the entry is known. */
  public enum Evidence {
    DEFINITION,
    /** It has a page, and no registration. */
    PAGE,
    /** Links name it, and nothing defines it. */
    LINK
  }

  public Origin(Source source, Place place) {
    this(source, place, source.isEngine(), Evidence.DEFINITION);
  }

  public boolean isPageOnly() {
    return evidence == Evidence.PAGE;
  }

  public boolean isStub() {
    return evidence == Evidence.LINK;
  }
}
