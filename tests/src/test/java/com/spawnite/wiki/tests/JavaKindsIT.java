package com.spawnite.wiki.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.testing.Game;
import com.spawnite.wiki.testing.Repository;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the manual's own example, and lists it from the command line. */
class JavaKindsIT {
  @TempDir Path folder;

  @Test
  void theManualsKindIsFoundOnTheClassPath() throws IOException, URISyntaxException {
    String manual = Files.readString(Repository.path("docs/java-kinds.md"));
    String example = manual.split("```java\n", 2)[1].split("```", 2)[0];
    Game.in(folder)
        // What a kind prints must stay out of a command's result.
        .write(
            "SpellKind.java",
            example.replaceFirst("}\\s*$", "static { System.out.println(\"chatter\"); } }"))
        .write("classes/META-INF/services/" + WikiKind.class.getName(), "game.SpellKind\n")
        .write("registries/items.json", "{ember: {}}");
    assertThat(Cli.run(folder, "build", "--classpath", "classes").err())
        .contains("game.SpellKind is not on the class path", "compile first");

    Path api = Path.of(WikiKind.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] javac = {
      "-proc:none",
      "-cp",
      api.toString(),
      "-d",
      folder.resolve("classes").toString(),
      folder.resolve("SpellKind.java").toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    Cli.Run check = Cli.run(folder, "check", "--format", "json", "--classpath", "classes");
    assertThat(check.out()).startsWith("{");
    assertThat(check.err()).contains("chatter");
    assertThat(Cli.run(folder, "query", "--kind", "spell", "--classpath", "classes").out())
        .containsIgnoringWhitespaces(
            "\"name\": \"fireball\"",
            "\"properties\": {\"mana\": 12, \"damage\": \"function\"}",
            "{\"kind\": \"item\", \"name\": \"ember\", \"relation\": \"burns\"}");
  }
}
