package com.spawnite.wiki.internal.emit.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SitemapTest {
  @Test
  void listsEveryPageButTheOneForMissingAddresses(@TempDir Path folder) {
    Game game =
        Game.in(folder).write("registries/items.yml", "rope: {}").write("wiki/a & b.md", "Hi.");
    game.build();
    assertThat(game.site().resolve("sitemap.xml")).doesNotExist();

    game.write("wiki.yml", "siteUrl: https://example.org/r&d").build();
    List<String> pages =
        Game.snapshot(game.site()).keySet().stream()
            .filter(file -> file.endsWith(".html") && !file.equals("404.html"))
            .map(file -> "https://example.org/r&d/" + file)
            .toList();

    assertThat(pages).hasSize(5);
    assertThat(locations(game.output("sitemap.xml"), "urlset"))
        .containsExactlyInAnyOrderElementsOf(pages);
    assertThat(game.output("sitemap.xml")).contains("r&amp;d");
  }

  @Test
  void isSplitPastTheProtocolsLimit() throws IOException {
    List<OutputPath> pages =
        IntStream.range(0, 50_001).mapToObj(i -> new OutputPath(i + ".html")).toList();
    Map<String, String> files = new HashMap<>();
    for (SiteFile file : Sitemap.of("https://example.org/", pages)) {
      files.put(file.path().value(), new String(file.content().bytes(), StandardCharsets.UTF_8));
    }

    assertThat(locations(files.get("sitemap.xml"), "sitemapindex"))
        .containsExactly("https://example.org/sitemap-1.xml", "https://example.org/sitemap-2.xml");
    assertThat(locations(files.get("sitemap-1.xml"), "urlset")).hasSize(50_000);
    assertThat(locations(files.get("sitemap-2.xml"), "urlset"))
        .containsExactly("https://example.org/50000.html");
  }

  private static List<String> locations(String xml, String root) {
    return Jsoup.parse(xml, Parser.xmlParser()).select(root + " loc").eachText();
  }
}
