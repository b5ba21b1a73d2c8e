package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import com.spawnite.wiki.testing.SiteLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds other people's wikis, which are not ours to commit, from the folder that is named. */
@EnabledIfEnvironmentVariable(named = "SPAWNITE_SHARED", matches = ".+")
class RealWikisIT {
  static List<Path> games() throws IOException {
    try (Stream<Path> folders =
        Files.walk(Path.of(System.getenv("SPAWNITE_SHARED"), "corpora"), 3)) {
      return folders
          .filter(
              folder ->
                  Files.isDirectory(folder.resolve("wiki"))
                      || Files.exists(folder.resolve("wiki.yml")))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyPageIsThereAndEveryLinkLeadsSomewhere(Path game, @TempDir Path site)
      throws IOException {
    WikiRequest request = WikiRequest.builder(game).engine(Repository.path("engine-pages")).build();
    BuildResult result = SpawniteWiki.build(request, site);

    assertThat(result.succeeded()).as("%s", result.problems()).isTrue();
    assertThat(SiteLinks.faults(site)).isEmpty();
    List<String> built = new ArrayList<>();
    for (JsonNode page :
        new ObjectMapper().readTree(site.resolve("manifest.json").toFile()).get("pages")) {
      assertThat(site.resolve(page.get("url").asText())).exists();
      built.add(page.get("source").asText());
    }
    Game.snapshot(game)
        .forEach(
            (path, bytes) -> {
              if (path.matches("wiki/.*\\.mdx?") && !isDraft(new String(bytes, UTF_8))) {
                assertThat(built).contains(path);
              }
            });
  }

  private static boolean isDraft(String page) {
    return page.startsWith("---") && page.split("(?m)^---", 3)[1].contains("draft: true");
  }
}
