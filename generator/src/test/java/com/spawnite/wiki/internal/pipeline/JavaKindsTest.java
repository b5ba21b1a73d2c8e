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
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    javac(classes.resolve("Spells.java"));
  }

  private static void javac(Path source) throws URISyntaxException {
    Path api = Path.of(WikiKind.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] arguments = {"-proc:none", "-cp", api.toString(), source.toString()};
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
  void aKindThatCouldNotBeMadeIsTriedAgainInTheNextBuild() throws InterruptedException {
    Game game = game().write("resources/" + SERVICES, "Spells");
    // Only a build whose files are not brand new is remembered.
    Thread.sleep(50);
    assertThat(game.tryBuild().problems()).extracting(Problem::code).containsExactly("kind-failed");
    assertThat(game.write("resources/spells.txt", "spark").build().entries()).isEqualTo(1);
  }

  /** Compiles the kinds, and marks one class as made for the next Java. */
  private Game withNewer(String className, String services) throws Exception {
    String kind =
        """
        public class %s implements com.spawnite.wiki.api.WikiKind {
          public String name() { return "%s"; }
          public java.util.List<com.spawnite.wiki.api.Entry> list(com.spawnite.wiki.api.World w) {
            new Object() {};
            return java.util.List.of();
          }
        }
        """;
    Game game = game().write("resources/" + SERVICES, services);
    for (String name : services.split("\n")) {
      game.write("resources/" + name + ".java", kind.formatted(name, name));
      javac(temp.resolve("resources/" + name + ".java"));
    }
    Path file = temp.resolve("resources/" + className + ".class");
    byte[] bytes = Files.readAllBytes(file);
    bytes[7]++;
    Files.write(file, bytes);
    return game;
  }

  @ParameterizedTest
  @ValueSource(strings = {"Runes", "Runes$1"})
  void aKindOrAClassItUsesThatNeedsANewerJavaIsAnError(String className) throws Exception {
    assertThat(withNewer(className, "Runes\nWards").problems())
        .singleElement()
        .asString()
        .contains(
            "error: the Java kinds need Java " + (Runtime.version().feature() + 1),
            className,
            "[newer-java]");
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
