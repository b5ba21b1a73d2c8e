package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualTest {
  @Test
  void theManualListsEveryCodeWithItsSeverity() throws IOException {
    List<String> listed =
        Pattern.compile("(?m)^\\| `([a-z-]+)` \\| (\\w+) \\|")
            .matcher(Files.readString(Repository.path("docs/problems.md")))
            .results()
            .map(row -> row.group(1) + " " + row.group(2))
            .toList();
    assertThat(listed)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Code.values())
                .map(code -> code.id() + " " + code.severity().word())
                .toList());
  }

  @Test
  void theVersionIsTheOneInThePomAndTheManual() throws IOException {
    String version = "<version>" + Product.VERSION + "</version>";
    assertThat(Files.readString(Repository.path("pom.xml")))
        .containsPattern("spawnite-wiki-parent</artifactId>\\s*" + version);
    StringBuilder manual = new StringBuilder(Files.readString(Repository.path("README.md")));
    Game.snapshot(Repository.path("docs"))
        .values()
        .forEach(page -> manual.append(new String(page, UTF_8)));
    assertThat(
            Pattern.compile(
                    "(?:spawnite[\\w:-]*|engine-pages)(?:</artifactId>\\s*<version>|[:-])(\\d+\\.\\d+\\.\\d+)")
                .matcher(manual)
                .results()
                .map(quoted -> quoted.group(1)))
        .containsOnly(Product.VERSION);
  }
}
