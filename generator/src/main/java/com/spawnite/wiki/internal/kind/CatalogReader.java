package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.read.Source;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists the entries of a game and its engines. */
public final class CatalogReader {
  private CatalogReader() {}

  /**
   * What a build lists entries from.
   *
   * @param sources each after those that it depends on; the one being built is last
   * @param javaKinds each source's kinds in code; a later one replaces an earlier of its name
   * @param liveWorld a running game's world, in place of the snapshot
   * @param dump the text of a running game's dump, in place of the last source's {@code
   *     registries/wiki.json}
   */
  public record Input(
      List<Source> sources,
      Map<Source, List<WikiKind>> javaKinds,
      @Nullable World liveWorld,
      @Nullable String dump) {}

  /** Reads all that can be read, and reports the rest. */
  public static Catalog read(Input input, Problems problems) {
    return new Catalog(List.of(), List.of(), new World() {}, Map.of(), Map::of);
  }
}
