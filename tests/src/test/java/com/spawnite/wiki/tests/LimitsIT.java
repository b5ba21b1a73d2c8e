package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.testing.Game;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each limit at its default, just past its bound, in a process with a small heap. */
@Timeout(90)
class LimitsIT {
  @TempDir Path folder;

  private Cli.Run run(String heap, String... args) {
    Cli.Run run =
        Cli.run(
            new ProcessBuilder(Cli.command(List.of("-Xmx" + heap), args))
                .directory(folder.toFile()));
    assertThat(run.err()).doesNotContain("Exception", "OutOfMemoryError", "\tat ");
    return run;
  }

  private static void assertNames(Cli.Run run, String file, String bound, String setting) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .containsPattern(
            Pattern.quote(file)
                + "[:\\d]*: error: .*"
                + bound
                + ".*\\[limit-exceeded]\\R.*limits\\."
                + setting);
  }

  private void assertPassesWith(String limits, String... args) {
    Game.in(folder).write("wiki.yml", "limits: {" + limits + "}");
    Cli.Run run = run("512m", args);
    assertThat(run.status()).as(run.err()).isZero();
  }

  @Test
  void pagesAndValues() {
    int pageBytes = (10 << 20) + 1;
    // A thousand aliases of a thousand values each, and one more.
    String aliases = "a: &a [" + "0,".repeat(999) + "]\nb: &b 0\nc: [" + "*a,".repeat(1000) + "*b]";
    Game.in(folder)
        .write("wiki/big.md", "<!--" + " ".repeat(pageBytes - 7) + "-->")
        .write("wiki/quotes.md", ">".repeat(101) + " deep")
        .write("wiki/brackets.md", "[a ".repeat(101) + "deep" + "] ".repeat(101))
        .write("registries/deep.json", "{a: ".repeat(201) + "1" + "}".repeat(201))
        .write("registries/aliases.yml", aliases);
    Cli.Run run = run("512m", "build");
    assertNames(run, "wiki/big.md", "10 MB", "pageMegabytes");
    assertNames(run, "wiki/quotes.md", "100 deep", "pageDepth");
    assertNames(run, "wiki/brackets.md", "100 deep", "pageDepth");
    assertNames(run, "registries/deep.json", "200 deep", "dataDepth");
    assertNames(run, "registries/aliases.yml", "1,000,000 values", "yamlAliases");
    assertThat(folder.resolve("target/dist/wiki/index.html")).doesNotExist();
    assertPassesWith(
        "pageMegabytes: 11, pageDepth: 101, dataDepth: 201, yamlAliases: 1000001", "check");
  }

  @Test
  void valuesAsDeepAsTheSettingGoesStillBuild() {
    Game.in(folder)
        .write("registries/a.json", "{a: ".repeat(1000) + "1" + "}".repeat(1000))
        .write("registries/b.yml", "a: " + "[".repeat(999) + "]".repeat(999))
        .write("registries/c.toml", "a = " + "{a = ".repeat(999) + "1" + "}".repeat(999))
        .write("registries/d.xml", "<a n='1'>".repeat(1000) + "</a>".repeat(1000));
    assertPassesWith("dataDepth: 1000", "build");
    Game.in(folder).write("wiki.yml", "limits: {dataDepth: 1001}");
    assertThat(run("512m", "check").err()).contains("\"limits.dataDepth\" must be 1000 at most");
  }

  @Test
  void aDataFilesSizeAndThenTheHeap() throws IOException {
    Game game = Game.in(folder).write("registries/huge.json", "");
    try (RandomAccessFile sparse =
        new RandomAccessFile(folder.resolve("registries/huge.json").toFile(), "rw")) {
      sparse.setLength((256L << 20) + 1);
    }
    assertNames(run("512m", "build"), "registries/huge.json", "256 MB", "dataMegabytes");

    game.write("wiki.yml", "limits: {dataMegabytes: 257}");
    Cli.Run run = run("128m", "build");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("registries/huge.json: error: it does not fit in the memory", "-Xmx");
  }

  @Test
  void anExternalEntityIsNeverRead() throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "not for the wiki");
    Game.in(folder)
        .write(
            "registries/notes.xml",
            "<!DOCTYPE a [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>\n<a><b>&e;</b></a>");
    Cli.Run run = run("512m", "query");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("registries/notes.xml:2:", "&e; is not read", "external");
    assertThat(run.out() + run.err()).doesNotContain("not for the wiki");
  }

  @Test
  void entriesAndThenTheHeap() {
    Game.in(folder)
        .write(
            "registries/quests.csv",
            IntStream.rangeClosed(1, 200_001)
                .mapToObj(i -> "q" + i)
                .collect(Collectors.joining("\n", "name\n", "")));
    assertNames(run("512m", "build"), "registries/quests.csv:200002", "200,000 entries", "entries");
    assertPassesWith("entries: 200001", "query", "q200001");

    // Enough to parse the file, and too little to list its entries.
    Cli.Run run = run("128m", "build");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("memory", "-Xmx");
  }

  @Test
  void aBundlesUnpackedSize() throws IOException {
    // Saying so in the jar's directory is far quicker than packing two gigabytes.
    byte[] jar = bundleWith("dist/wiki/film.webm");
    int lastHeader = new String(jar, ISO_8859_1).lastIndexOf("PK\1\2");
    ByteBuffer.wrap(jar)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(lastHeader + 24, (int) (2048L << 20));
    Game.in(folder).write("engine.jar", jar).write("wiki/index.md", "Hello.");
    assertNames(
        run("512m", "build", "--engine", "engine.jar"), "engine.jar", "2048 MB", "bundleMegabytes");
    assertPassesWith("bundleMegabytes: 2049", "check", "--engine", "engine.jar");
  }

  @Test
  void aBundlesEntryThatLeavesItsFolder() throws IOException {
    Game.in(folder)
        .write("engine.jar", bundleWith("dist/wiki/../../stray.txt"))
        .write("wiki/index.md", "Hello.");
    Cli.Run run = run("512m", "build", "--engine", "engine.jar");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("engine.jar: error: its entry \"dist/wiki/../../stray.txt\" leaves its folder");
    assertThat(Game.snapshot(folder)).containsOnlyKeys("engine.jar", "wiki/index.md");
  }

  private static byte[] bundleWith(String entry) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      jar.putNextEntry(new ZipEntry("dist/wiki/manifest.json"));
      jar.write("{\"formatVersion\": 1, \"bundle\": true}".getBytes(UTF_8));
      jar.putNextEntry(new ZipEntry(entry));
      jar.write('x');
    }
    return bytes.toByteArray();
  }
}
