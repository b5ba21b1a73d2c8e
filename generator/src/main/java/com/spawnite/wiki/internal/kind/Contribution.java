package com.spawnite.wiki.internal.kind;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.kind.builtin.Registered;
import com.spawnite.wiki.internal.kind.builtin.Registry;
import com.spawnite.wiki.internal.kind.draft.Listing;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that one source brings, not yet merged with the others.
 *
 * @param listings its data kinds and its kinds in code
 * @param problems its problems; a bundle's warnings are not reported, since a game cannot fix them
 */
record Contribution(
    Source source,
    Map<Registry, Map<String, Registered>> registries,
    World world,
    List<Listing> listings,
    List<Listing> dump,
    Problems problems) {

  /** The stem of the file in a bundle's registries that holds its listings. */
  static final String LISTED = "listed";

  /** Returns the files from which {@link SourceReader} reads the same contribution again. */
  Map<String, byte[]> bundleFiles() {
    Map<String, byte[]> files = new TreeMap<>();
    registries.forEach(
        (registry, registrations) -> {
          Map<String, @Nullable Object> plain = new LinkedHashMap<>();
          registrations.forEach((name, registered) -> plain.put(name, registered.data().value()));
          store(registry.stem(), plain, files);
        });
    if (!world.equals(Worlds.EMPTY)) {
      store("world", Worlds.plain(world), files);
    }
    if (!dump.isEmpty()) {
      store("wiki", Dump.write(dump), files);
    }
    if (!listings.isEmpty()) {
      store(LISTED, Dump.writeListings(listings), files);
    }
    return files;
  }

  private static void store(String stem, Object value, Map<String, byte[]> files) {
    files.put("registries/" + stem + ".json", (Json.pretty(value) + "\n").getBytes(UTF_8));
  }
}
