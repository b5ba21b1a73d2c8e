package com.spawnite.wiki;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

class RebuildPropertiesTest {
  private static final List<String> FILES =
      List.of(
          "wiki/index.md",
          "wiki/item/rope.md",
          "wiki/item/Rope.md",
          "wiki/items.md",
          "wiki/lore.md",
          "wiki/lore/index.md",
          "wiki/Lore/war.mdx",
          "wiki/lore/war.md",
          "wiki/lore/map.png",
          "wiki/lore/剣.md",
          "wiki/a b.md",
          "wiki/a-b.md",
          "wiki/con.md",
          "wiki/pic",
          "wiki/Pic/one.png",
          "art/rope.png",
          "registries/items.yml");
  private static final List<String> TEXTS =
      List.of(
          "",
          "# Title\n\n[[rope]] and [[war]]",
          "---\ntags: [old]\n---\n![a](/art/rope.png) `art/rope.png`",
          "---\ndraft: true\n---\nSoon.",
          "[a](lore/war.md#top) ![[map.png]] ![[lore]]",
          "```mermaid\nflowchart LR\n  a --> b\n```",
          "## One\n\n:value[item:rope]{length}");
  private static final List<String> REGISTRIES =
      List.of("rope: { length: 10 }", "rope: { length: 20 }\nRope: {}", "dirk: {}");

  private Path folder;

  record Edit(String verb, String file, String other, int text) {}

  @BeforeTry
  void makeFolder() throws IOException {
    folder = Files.createTempDirectory("rebuild");
  }

  @AfterTry
  void deleteFolder() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  @Provide
  Arbitrary<List<Edit>> edits() {
    return Combinators.combine(
            Arbitraries.of("write", "write", "write", "delete", "rename", "build"),
            Arbitraries.of(FILES),
            Arbitraries.of(FILES),
            Arbitraries.integers().between(0, 20))
        .as(Edit::new)
        .list()
        .ofMinSize(12)
        .ofMaxSize(30);
  }

  @Property(seed = "1847", tries = 25)
  void aRebuildEqualsACleanBuildOfTheSameFilesWrittenElsewhereInAnotherOrder(
      @ForAll("edits") List<Edit> edits) {
    Game game = Game.in(folder.resolve("game")).write("wiki.yml", "title: Game");
    TreeMap<String, String> files = new TreeMap<>();
    for (Edit edit : edits) {
      if (edit.verb().equals("build")) {
        game.build();
      } else if (edit.verb().equals("write")) {
        List<String> texts = edit.file().endsWith(".yml") ? REGISTRIES : TEXTS;
        files.put(edit.file(), texts.get(edit.text() % texts.size()));
        game.write(edit.file(), files.get(edit.file()));
      } else {
        String text = files.remove(edit.file());
        game.delete(edit.file());
        if (edit.verb().equals("rename") && text != null && !edit.other().endsWith(".yml")) {
          files.put(edit.other(), text);
          game.write(edit.other(), text);
        }
      }
    }
    BuildResult rebuilt = game.build();
    Game clean = Game.in(folder.resolve("another place")).write("wiki.yml", "title: Game");
    files.descendingMap().forEach(clean::write);
    assertThat(clean.build().problems()).isEqualTo(rebuilt.problems());
    assertThat(Game.digests(game.site())).isEqualTo(Game.digests(clean.site()));
    assertThat(SiteLinks.faults(game.site())).isEmpty();
    assertThat(
            Game.digests(game.site()).keySet().stream().map(path -> path.toLowerCase(Locale.ROOT)))
        .doesNotHaveDuplicates();
  }
}
