package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.path.Digest;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.testing.Game;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineIT {
  @TempDir Path folder;

  @Test
  void buildPrintsTheAddressAndWarnsOnStandardError() {
    Game game = Game.in(folder).write("wiki/index.md", "See [this](gone.md).");
    Cli.Run run = Cli.run(folder, "build");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("0 entries and 1 page", game.site().resolve("index.html").toUri().toString());
    assertThat(run.err())
        .startsWith(
            "wiki/index.md:1:5: warning: the link to gone.md leads nowhere [broken-link]\n  hint: ");
    assertThat(Cli.run(folder, "build", "--strict").status()).isEqualTo(1);
  }

  @Test
  void aMalformedRegistryGivesItsPlaceAndNoStackTrace() {
    Game.in(folder.resolve("game"))
        .write("registries/items.json", "{\n  \"rope\": [}")
        .write("registries/scenes.yml", "a: [");
    Cli.Run run = Cli.run(folder, "build", "game");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err())
        .containsPattern("(?m)^game/registries/items.json:2:\\d+: error: ")
        .contains("scenes.yml")
        .doesNotContain("Exception", "\tat ");
  }

  @Test
  void checkGivesJsonForScripts() {
    Game.in(folder)
        .write("registries/items.json", "{\"rope\": {}}")
        .write("wiki/index.md", "[[ropes]]");
    Cli.Run run = Cli.run(folder, "check", "--format", "json", "--strict");
    Object json = DataFiles.json(run.out(), "output", Limits.DEFAULT);
    assertThat(run.status()).isEqualTo(1);
    assertThat(Values.list(Values.at(json, "problems")))
        .extracting(problem -> Values.at(problem, "code"))
        .containsExactly("missing-description", "missing-page", "broken-link");
    assertThat(Values.at(json, "coverage.0.withPage")).hasToString("0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"biuld", "build --ouy x", "bundle", "check --format xml"})
  void aWrongCallExitsWithTwo(String arguments) {
    Cli.Run run = Cli.run(folder, arguments.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--help").doesNotContain("\tat ", " index ");
  }

  @Test
  void aFolderWithNoWikiSaysHowToStart() {
    Cli.Run run = Cli.run(folder, "build");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("[no-wiki]", "wiki/index.md");
  }

  @Test
  void theWrongFolderAndAnUnreadPomAreBothPointedOut() {
    Game.in(folder)
        .write("wiki/index.md", "Hi")
        .write("pom.xml", "<dependency></dependency> spawnite-maven-plugin");
    assertThat(Cli.run(folder.resolve("wiki"), "build").err()).contains("the folder above");
    assertThat(Cli.run(folder, "build").err()).contains("pom.xml", "--engine");
  }

  @Test
  void urlReadsTheDumpOfARunningGame() throws IOException {
    byte[] dump =
        "{\"kinds\": [{\"name\": \"item\"}], \"entries\": [{\"kind\": \"item\", \"name\": \"rope\"}]}"
            .getBytes(UTF_8);
    HttpServer game =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    game.createContext(
        "/__spawnite/wiki.json",
        exchange -> {
          exchange.sendResponseHeaders(200, dump.length);
          exchange.getResponseBody().write(dump);
          exchange.close();
        });
    game.start();
    String address = "http://127.0.0.1:" + game.getAddress().getPort() + "/";
    try {
      assertThat(Cli.run(folder, "build", "--url", address).out()).contains("1 entry");
      assertThat(Cli.run(folder, "build", "--url", address + "other.json").err())
          .contains("it answered 404");
    } finally {
      game.stop(0);
    }
  }

  @Test
  void theBytesDependOnNeitherFolderNorLocaleNorZoneNorThreads() throws IOException {
    Map<String, List<String>> places =
        Map.of(
            "plain", List.of("-Duser.timezone=UTC"),
            "other place #2",
                List.of(
                    "-Duser.timezone=Asia/Tokyo",
                    "-Duser.language=tr",
                    "-Duser.country=TR",
                    "-XX:ActiveProcessorCount=7"),
            "ascii",
                List.of(
                    "-Duser.timezone=America/Lima",
                    "-Duser.language=ar",
                    "-XX:ActiveProcessorCount=1"));
    Set<Object> results = new HashSet<>();
    for (Map.Entry<String, List<String>> place : places.entrySet()) {
      Path home = folder.resolve(place.getKey());
      Game.copyOf("engine-pages", home.resolve("engine")).write("engine/Ítem 剣.md", "# TITLE İ");
      Game game =
          Game.copyOf("samples/lanternfall", home.resolve("game"))
              .write("wiki/cafe\u0301.md", "![a](剣.png)")
              .write("wiki/剣.png", "png")
              .write("wiki/menu.md", "[a](café.md) [b](caf%C3%A9.md)");
      for (String arguments :
          List.of(
              "bundle engine --jar engine.jar --strict",
              "build game --engine engine.jar --strict")) {
        ProcessBuilder process =
            new ProcessBuilder(Cli.command(place.getValue(), arguments.split(" ")))
                .directory(home.toFile());
        process.environment().put("LC_ALL", place.getKey().equals("ascii") ? "C" : "C.UTF-8");
        Cli.Run run = Cli.run(process);
        assertThat(run.status()).as(run.err()).isZero();
      }
      results.add(
          List.of(
              Digest.sha256(Files.readAllBytes(home.resolve("engine.jar"))),
              Game.digests(game.site())));
    }
    assertThat(results).hasSize(1);
  }
}
