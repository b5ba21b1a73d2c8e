package com.spawnite.wiki.internal.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.api.WikiKinds;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaKindsTest {
  private static final String SERVICES = "META-INF/services/" + WikiKind.class.getName();

  /** Reads its names as libraries do, and cannot be made without them. */
  private static final String SOURCE =
      """
      import com.spawnite.wiki.api.*;
      import java.util.*;

      public class Spells implements WikiKind {
        public Spells() { names(); }
        public String name() { return "spell"; }
        public List<Entry> list(World world) { return List.of(Entry.builder("spell", names().next()).build()); }
        static Scanner names() {
          return new Scanner(Thread.currentThread().getContextClassLoader().getResourceAsStream("spells.txt"));
        }
      }
      """;

  @TempDir static Path classes;
  @TempDir Path temp;

  @BeforeAll
  static void compile() throws URISyntaxException {
    Game.in(classes).write("Spells.java", SOURCE);
    Path api = Path.of(WikiKind.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] arguments = {
      "-proc:none", "-cp", api.toString(), classes.resolve("Spells.java").toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
  }

  private Game game() {
    return Game.in(temp)
        .write("wiki/index.md", "Home.")
        .with(request -> request.classpath(List.of(classes, temp.resolve("resources"))));
  }

  @Test
  void aKindFindsItsOwnResourcesThroughTheContextClassLoader() {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Game game =
        game().write("resources/" + SERVICES, "Spells").write("resources/spells.txt", "spark");
    assertThat(game.wiki().entries()).extracting(EntryNode::name).containsExactly("spark");
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
  }

  @Test
  void aKindThatIsDeclaredOnlyInTheSourcesIsAnError() {
    assertThat(game().write("src/main/resources/" + SERVICES, "Spells").problems())
        .singleElement()
        .asString()
        .contains("no services file on the class path names it", "[kinds-not-compiled]");
  }

  @Test
  void aKindThatCouldNotBeMadeIsTriedAgainInTheNextBuild() throws IOException {
    Game game = game().write("resources/" + SERVICES, "Spells");
    for (String file : List.of("wiki/index.md", "resources/" + SERVICES)) {
      // Only a build whose files are not brand new is remembered.
      Files.setLastModifiedTime(temp.resolve(file), FileTime.fromMillis(1_000_000));
    }
    assertThat(game.build().problems()).extracting(Problem::code).containsExactly("kind-failed");
    assertThat(game.write("resources/spells.txt", "spark").build().entries()).isEqualTo(1);
  }

  @Test
  void aNameThatThrowsFailsItsRegistrationAndNoBuild() {
    WikiKinds kinds = new WikiKinds();
    WikiKind nameless =
        new WikiKind() {
          @Override
          public String name() {
            throw new IllegalStateException("not yet");
          }

          @Override
          public List<Entry> list(World world) {
            return List.of();
          }
        };
    assertThatThrownBy(() -> kinds.registerWikiKind(nameless)).hasMessage("not yet");
    assertThat(game().with(request -> request.kinds(kinds)).build().problems()).isEmpty();
  }
}
