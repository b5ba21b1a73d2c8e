package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LicensesIT {
  /** The libraries whose own jars bring their text, by group. */
  private static final Map<String, String> OWN_TEXTS =
      Map.of("org.jsoup", "jsoup/LICENSE", "org.slf4j", "LICENSE.txt");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cli/target/spawnite-wiki.jar",
        "maven-plugin/target/spawnite-maven-plugin-" + Product.VERSION + ".jar"
      })
  void aJarHasTheTextOfEachLibraryInIt(String path) throws IOException {
    try (ZipFile jar = new ZipFile(Repository.path(path).toFile())) {
      assertThat(text(jar, "LICENSE")).contains("Apache License", "END OF TERMS AND CONDITIONS");
      // One Apache text serves all that use it, and MIT-0 asks for none.
      List<String> groups =
          Pattern.compile("(?m)^ +\\((?!.*Apache|MIT-0).*\\(([\\w.-]+):[\\w.-]+:")
              .matcher(text(jar, "THIRD-PARTY.txt"))
              .results()
              .map(library -> library.group(1))
              .toList();
      assertThat(groups).contains("io.pebbletemplates");
      // JNA's native libraries have libffi inside, which no POM tells of.
      assertThat(text(jar, "licenses/libffi.txt")).contains("Anthony Green");
      for (String group : groups) {
        assertThat(text(jar, OWN_TEXTS.getOrDefault(group, "licenses/" + group + ".txt")))
            .contains("Copyright")
            .containsPattern("AS\\s+IS");
      }
    }
  }

  @Test
  void aSiteWithADiagramHasTheTextsOfTheLibrariesInItsMermaid(@TempDir Path temp) {
    Game game = Game.in(temp).write("wiki/index.md", "```mermaid\nflowchart LR\n  a --> b\n```");
    game.build();
    String texts = game.output("theme/mermaid/THIRD-PARTY.txt");
    assertThat(texts).contains("Mike Bostock", "Khan Academy", "Permission is hereby granted");
    String version = texts.split("[ ,]")[4];
    assertThat(game.output("theme/mermaid/mermaid.min.js").contains('"' + version + '"'))
        .as("Mermaid is still %s; if not, run scripts/mermaid-licenses", version)
        .isTrue();
  }

  private static String text(ZipFile jar, String name) throws IOException {
    assertThat(jar.getEntry("META-INF/" + name)).as(name).isNotNull();
    return new String(jar.getInputStream(jar.getEntry("META-INF/" + name)).readAllBytes(), UTF_8);
  }
}
