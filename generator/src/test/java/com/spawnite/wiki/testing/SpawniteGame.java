package com.spawnite.wiki.testing;

import java.nio.file.Path;

/** A game laid out as the Spawnite engine lays it out: a dump, and a package of Markdown. */
public final class SpawniteGame {
  public static final String PACKAGE = "node_modules/@spawnite/engine";

  private SpawniteGame() {}

  public static Game in(Path folder) {
    writePackage(folder.resolve(PACKAGE));
    return withoutEngine(folder);
  }

  public static Game withoutEngine(Path folder) {
    return Game.in(folder)
        .write("package.json", "{\"name\": \"pond\", \"version\": \"1.0.0\"}")
        .write(
            "wiki/index.md",
            "Frogs are quick: see [the formula](/engine/behaviours/stats/#the-formula).")
        .write(
            "registries/wiki.json",
            """
            {
              "kinds": [
                {"name": "behaviour", "page": "/engine/behaviours/"},
                {"name": "stat", "page": "/engine/behaviours/stats/"}
              ],
              "entries": [
                {"kind": "behaviour", "name": "stats", "engine": true,
                 "page": "/engine/behaviours/stats/#the-formula"},
                {"kind": "stat", "name": "speed", "engine": true}
              ]
            }
            """);
  }

  public static Game writePackage(Path folder) {
    return Game.in(folder)
        .write("package.json", "{\"name\": \"@spawnite/engine\", \"version\": \"0.4.2\"}")
        .write("dist/wiki/engine/world.md", "# The world\n\nIt steps sixty times a second.")
        .write(
            "dist/wiki/engine/behaviours/stats.md",
            """
            ---
            title: Stats
            ---

            A stat is a base and its modifiers.

            ## The formula

            Flat modifiers add first. See [installing](/learn/install/).

            ## Timing

            [The formula](#the-formula) runs as [the world](../world.md) steps.

            ```js
            const speed = 4;
            ```
            """);
  }
}
