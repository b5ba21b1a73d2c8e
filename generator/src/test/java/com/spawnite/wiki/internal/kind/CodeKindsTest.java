package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CodeKindsTest {
  @TempDir Path temp;

  private record Npcs(String name, String title, String plural, List<String> columns)
      implements WikiKind {
    @Override
    public List<Entry> list(World world) {
      return List.of(Entry.builder(name, "mira").properties(Map.of("age", 30)).build());
    }
  }

  @Test
  void aJavaKindGivesItsTitlesAndColumnsAlsoThroughABundle() {
    List<WikiKind> kinds = List.of(new Npcs("npc", "Townsperson", "Townsfolk", List.of("age")));
    Catalogs direct = Catalogs.of(Catalogs.write(temp.resolve("game")), kinds);
    Source engine = Catalogs.engine(Catalogs.write(temp.resolve("engine")));
    Catalogs bundled =
        Catalogs.of(
            temp.resolve("game"), List.of(), Catalogs.bundle(engine, kinds, temp.resolve("jar")));
    for (Catalogs read : List.of(direct, bundled)) {
      Catalog.Kind npc = read.kind("npc");
      assertThat(npc.info())
          .extracting("title", "plural")
          .containsExactly("Townsperson", "Townsfolk");
      assertThat(npc.info().columns()).containsExactly("age");
    }
  }
}
