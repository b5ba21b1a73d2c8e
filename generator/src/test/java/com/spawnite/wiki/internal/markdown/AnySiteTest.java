package com.spawnite.wiki.internal.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Whatever its pages say, a site builds, holds no script of theirs, and has no dead link. */
class AnySiteTest {
  private static final List<String> PAGES =
      List.of(
          "index.md",
          "items.md",
          "item/potion.md",
          "item/sword.mdx",
          "item/gone.md",
          "behaviour/health.md",
          "lore/index.mdx",
          "lore/Old War.md",
          "guide.md");
  private static final List<String> TARGETS =
      List.of(
          "",
          "index.md",
          "../index.md",
          "potion",
          "item/potion.md",
          "item:sword",
          "sword",
          "items",
          "../item/",
          "heartStone",
          "gone",
          "health",
          "behaviour:stats",
          "lore/",
          "../lore",
          "guide",
          "old war",
          "/lore/old-war/",
          "/",
          "/tags/a",
          "/engine/",
          "/engine/world/",
          "stats",
          "/engine/behaviours/inventory/",
          "/engine/behaviours/stats/",
          "map.png",
          "../..",
          "nowhere");
  private static final List<String> ANCHORS =
      List.of("", "", "#a", "#^a", "#fn-1", "#title", "#items", "#the-formula", "#sw:map", "#%");
  private static final List<String> BLOCKS =
      List.of(
          "# Title",
          "## A",
          "Text[^a] ^a",
          "[^a]: Note",
          "::map",
          "::map[item:potion]",
          "::entries[item]",
          "<a class='a\" onclick=\"a()' href='#a'>a</a>");

  @Provide
  Arbitrary<List<String>> texts() {
    Arbitrary<String> links =
        Combinators.combine(
                Arbitraries.of("[a](<%s>)", "[[%s]]", "\n\n![[%s]]\n\n", "![a](<%s>)"),
                Arbitraries.of(TARGETS),
                Arbitraries.of(ANCHORS))
            .as((form, target, anchor) -> form.replace("%s", target + anchor));
    Arbitrary<String> body =
        Arbitraries.oneOf(
                links,
                links,
                Arbitraries.of(BLOCKS).map(block -> "\n\n" + block + "\n\n"),
                Arbitraries.of(AnyTextTest.MARKDOWN),
                Arbitraries.of(AnyTextTest.TAGS))
            .list()
            .ofMinSize(10)
            .ofMaxSize(50)
            .map(pieces -> String.join("", pieces));
    return Combinators.combine(
            Arbitraries.of(
                "",
                "",
                "# Title\n",
                "# Title\n\nText[^a] [a](#title)\n\n",
                "---\ntags: a\n---\n",
                "---\ndraft: true\n---\n"),
            body)
        .as(String::concat)
        .list()
        .ofSize(PAGES.size());
  }

  @Property(seed = "4", tries = 25, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void anyPagesMakeAWholeSite(@ForAll("texts") List<String> texts) throws IOException {
    Path folder = Files.createTempDirectory("site");
    try {
      Game game = Game.meadow(folder).write("wiki/map.png", "png");
      for (int i = 0; i < PAGES.size(); i++) {
        game.write("wiki/" + PAGES.get(i), texts.get(i));
      }
      game.build();
      assertThat(SiteLinks.faults(game.site())).isEmpty();
      Game.snapshot(game.site()).forEach(AnySiteTest::checkRunsNothingOfAPages);
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static void checkRunsNothingOfAPages(String path, byte[] bytes) {
    if (path.endsWith(".html")) {
      Document page = Jsoup.parse(new String(bytes, UTF_8));
      assertThat(
              page.select("[^on], [href^=javascript], [src^=javascript], main script:not([type])"))
          .as(path)
          .isEmpty();
    }
  }
}
