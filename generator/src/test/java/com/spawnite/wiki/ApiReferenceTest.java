package com.spawnite.wiki;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.spawnite.wiki.internal.emit.search.WikiSearch;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.testing.Game;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiReferenceTest {
  private static final String DOOR =
      """
      package tide;
      import java.util.List;
      import lost.Hinge;
      /** A way <b>in, see {@link Frame#fit}. Holds a List<String>.
       * <script>alert(1)</script> <a href="javascript:alert(2)" onclick="alert(3)">Knock</a>
       * <img src="doc-files/door.png"> <a href="doc-files/more.html">More</a>
       * @param <T> its key
       * @since 1.2
       */
      public class Door<T> extends Frame implements Comparable<Door<T>> {
        /** Is {@value}. */ public static final int WIDTH = 2 * 45;
        /** PRIVATE */ private static final String PIN = "PRIVATE";
        /** Makes one. */ public Door(int width, String... names) {}
        /** Opens it. {@snippet :
         *   door.open(5); // @replace substring="5" replacement="..."
         * }
         * @param force how hard
         * @return whether it opened
         * @throws IllegalStateException if it is locked */
        public boolean open(int force) { return true; }
        /** @deprecated Use {@link #open(int)}. */ @Deprecated public void open(T key, List<? extends T>[] more) {}
        /** {@inheritDoc} And more. */ @Override public void fit(int size) {}
        public void hang(Hinge<String> hinge) {}
        public int compareTo(Door<T> other) { return 0; }
        public enum State { /** Ajar. */ OPEN, SHUT }
      }
      """;

  @TempDir Path folder;

  private Game engine() {
    return Game.in(folder.resolve("engine"))
        .write("wiki.yml", "api: true")
        .write("engine/index.md", "# Tide")
        .write("src/main/java/tide/Door.java", DOOR)
        .write(
            "src/main/java/tide/Frame.java",
            """
            package tide;
            public abstract class Frame extends Base {
              /** Fits it.
               * @param wide how wide */ public abstract void fit(int wide);
              /** Paints it. */ protected void paint() {}
            }
            class Base { /** Weighs it. */ public float weigh() { return 1; } }
            """)
        .write(
            "src/main/java/tide/Key.java",
            "package tide; /** A key.\n@param teeth its cut */ public record Key(int teeth) { public @interface Cut { /** Deep. */ int depth() default 1; } }")
        .write("src/main/java/tide/package-info.java", "/** Doors and keys. */ package tide;")
        .write("src/main/java/tide/doc-files/door.png", "png")
        .write(
            "src/main/java/tide/doc-files/more.html",
            "<html><head><title>More</title></head><body>On {@link tide.Door}s.<img src=x onerror=alert(4)></body></html>");
  }

  private static Document page(Game game, String path) {
    return Jsoup.parse(game.output(path));
  }

  private JavadocOracle compareWithJavadoc(Game game, Path sources, String... packages)
      throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-quiet",
                "-Xdoclint:none",
                "-d",
                folder.resolve("javadoc").toString(),
                "-sourcepath",
                sources.toString(),
                "-cp",
                System.getProperty("java.class.path")));
    arguments.addAll(List.of(packages));
    StringWriter log = new StringWriter();
    assertThat(
            ToolProvider.findFirst("javadoc")
                .orElseThrow()
                .run(new PrintWriter(log), new PrintWriter(log), arguments.toArray(String[]::new)))
        .as(log.toString())
        .isZero();
    game.build();
    return new JavadocOracle(folder.resolve("javadoc"), game.site().resolve("api"));
  }

  @Test
  void hasThePagesAnchorsAndWordsOfJavadoc() throws IOException {
    Game game =
        engine()
            .write(
                "src/main/java/tide/Door.java",
                DOOR.replaceAll(
                    "(?s)import lost.Hinge;|public void hang.*?}|\\{@snippet.*?\\* }|<script>.*?Knock</a>|<String>",
                    ""))
            .write("src/main/java/tide/doc-files/more.html", "<html><body>More.</body></html>");
    JavadocOracle oracle = compareWithJavadoc(game, game.folder().resolve("src/main/java"), "tide");
    assertThat(oracle.differences).isEmpty();
    assertThat(oracle.anchors).isGreaterThan(15);
  }

  @Test
  void agreesWithJavadocOnOurOwnApi() throws IOException {
    Game game =
        Game.copyOf("api", folder.resolve("api"))
            .write("wiki.yml", "api: {exclude: ['**.internal.**', '**.internal']}");
    Files.deleteIfExists(game.folder().resolve("src/main/java/module-info.java"));
    JavadocOracle oracle =
        compareWithJavadoc(game, game.folder().resolve("src/main/java"), "com.spawnite.wiki.api");
    assertThat(oracle.differences).isEmpty();
    assertThat(oracle.comments).isGreaterThan(70);
    assertThat(game.output("api/element-list")).isEqualTo("com.spawnite.wiki.api\n");
  }

  @Test
  void showsDeclarationsAndComments() {
    Game game = engine();
    game.build();
    Document door = page(game, "api/tide/Door.html");
    assertThat(door.select(".declaration").text())
        .isEqualTo("public class Door<T> extends Frame implements Comparable<Door<T>>");
    assertThat(door.getElementById("WIDTH").parent().text())
        .isEqualTo("public static final int WIDTH = 90 Is 90.");
    assertThat(door.getElementById("fit(int)").parent().text())
        .contains("Fits it. And more.", "size how wide", "Implements Frame.fit");
    assertThat(door.getElementById("open(int)").parent().select("pre").text())
        .isEqualTo("door.open(...);");
    assertThat(door.getElementById("hang(lost.Hinge)").text())
        .isEqualTo("public void hang(Hinge<String> hinge)");
    assertThat(door.select(".prose a").eachAttr("href"))
        .contains("Frame.html#fit(int)", "Frame.html#paint()", "doc-files/more.html");
    assertThat(game.output("api/tide/doc-files/door.png")).isEqualTo("png");
    assertThat(page(game, "api/tide/Frame.html").getElementById("sw:subtypes").text())
        .contains("Door");
    assertThat(page(game, "api/deprecated-list.html").select("main .tile").eachText())
        .containsExactly("Door.open(T, List[])");
    assertThat(game.output("api/tide/Door.md"))
        .contains("### open(int)", "- Parameters: `force` how hard");
  }

  @Test
  void brokenHtmlLosesNoWordsAndRunsNothing() {
    Game game = engine();
    game.build();
    Document door = page(game, "api/tide/Door.html");
    assertThat(door.select(".prose").text()).contains("Holds a List<String>.", "Knock");
    assertThat(door.select("main script, [onclick], a[href^=javascript], b .member")).isEmpty();
    assertThat(page(game, "api/tide/doc-files/more.html").select("[onerror]")).isEmpty();
    assertThat(Game.snapshot(game.site()).values())
        .noneMatch(bytes -> new String(bytes, UTF_8).contains("PRIVATE"));
  }

  @Test
  void aFaultCostsOnlyItself() {
    Game game =
        engine()
            .write(
                "src/main/java/tide/Bad.java", "package tide;\npublic class Bad {\n  int x = ;\n}")
            .write(
                "src/main/java/tide/Loop.java",
                "package tide;\npublic class Loop extends Back {}\nclass Back extends Loop {}");
    assertThat(game.tryBuild().problems())
        .extracting(
            Problem::code, problem -> problem.place().file(), problem -> problem.place().line())
        .containsExactly(
            tuple("invalid-java", "src/main/java/tide/Bad.java", 3),
            tuple("invalid-java", "src/main/java/tide/Loop.java", 2));
    assertThat(game.site().resolve("api/tide/Door.html")).exists();
    assertThat(game.site().resolve("api/tide/Bad.html")).doesNotExist();
  }

  @Test
  void showsOnlyWhatAModuleExports() {
    Game game =
        engine()
            .write(
                "src/main/java/module-info.java",
                "module tide { requires lost; exports tide; exports tide.friend to other; }")
            .write(
                "src/main/java/tide/friend/Ally.java", "package tide.friend; public class Ally {}");
    game.build();
    assertThat(game.output("api/element-list")).isEqualTo("tide\n");
  }

  @Test
  void aGameLinksToItsEngineUntilTheMemberIsGone() {
    Game engine = engine();
    Path jar = folder.resolve("tide.jar");
    assertThat(SpawniteWiki.bundleIntoJar(engine.request(), jar).succeeded()).isTrue();
    Game game =
        Game.in(folder.resolve("game"))
            .with(request -> request.engine(jar))
            .write("wiki.yml", "api: true")
            .write(
                "wiki/api/doors.md",
                "[[Door]], [[Door#open]], [[Door#paint]], `Door.open(int)` and `Key`.")
            .write(
                "src/main/java/inn/Gate.java",
                "package inn; import tide.Door; /** Like {@link Door#open(int)}. */ public class Gate extends Door<String> {}");
    assertThat(game.build().problems()).isEmpty();
    assertThat(page(game, "guides/api/doors.html").select(".prose a").eachAttr("href"))
        .map(href -> href.replace("../../api/tide/", ""))
        .containsExactly(
            "Door.html",
            "Door.html#open(int)",
            "Frame.html#paint()",
            "Door.html#open(int)",
            "Key.html");
    assertThat(page(game, "api/inn/Gate.html").select(".prose a").eachAttr("href"))
        .contains("../tide/Door.html", "../tide/Door.html#open(int)");
    assertThat(page(game, "api/tide/Door.html").select("[id=sw:mentions], [id=sw:subtypes]").text())
        .contains("Doors", "Gate");
    assertThat(game.output("api/tide/doc-files/door.png")).isEqualTo("png");

    engine.write("src/main/java/tide/Door.java", DOOR.replace(" open(", " unlock("));
    SpawniteWiki.bundleIntoJar(engine.request(), jar);
    assertThat(game.tryBuild().problems())
        .extracting(Problem::code, Problem::message)
        .containsExactly(tuple("broken-link", "Door has no member open"));

    game.with(request -> request.audience("players")).tryBuild();
    assertThat(Game.snapshot(game.site()).keySet())
        .contains("guides/api/doors.html")
        .noneMatch(path -> path.startsWith("api/"));
  }

  @Test
  void aTypeDoesNotTakeTheLinksOfAnEntry() {
    Game game =
        engine()
            .write("registries/props.csv", "name\ndoor")
            .write("engine/index.md", "[[Door]] [[api:Door]] [[Door#fit]]");
    game.build();
    assertThat(page(game, "engine/index.html").select(".prose a").eachAttr("href"))
        .containsExactly(
            "../prop/door.html", "../api/tide/Door.html", "../api/tide/Door.html#fit(int)");
  }

  @Test
  void tellsWhatIsNewAndWhatHasNoComment() {
    Game old = engine();
    old.build();
    Game game =
        Game.in(folder.resolve("new"))
            .write("wiki.yml", "api: true")
            .write("engine/index.md", "# Tide")
            .with(request -> request.baseline(old.site()))
            .write(
                "src/main/java/tide/Frame.java",
                "package tide; /** Wood. */ public abstract class Frame { @Deprecated public abstract void fit(int size); public void paint() {} public void oil() {} }");
    game.build();
    assertThat(page(game, "whats-new.html").select(".prose li li").eachText())
        .containsExactly(
            "Deprecated: public abstract void fit(int)",
            "New: public void oil()",
            "protected void paint() → public void paint()",
            "Removed: public float weigh()");
    assertThat(game.check().api()).isEqualTo(new CheckResult.Api(6, 3));
  }

  @Test
  void findsTypesByTheirHumpsAndMembersByName() {
    WikiSearch search =
        new WikiSearch(
            engine()
                .write(
                    "src/main/java/tide/SpriteBatch.java",
                    "package tide; public class SpriteBatch {}")
                .wiki());
    assertThat(search.search("SpB", node -> true, 5, 5).entries())
        .extracting(EntryNode::title)
        .containsExactly("SpriteBatch");
    assertThat(search.search("Door.open", node -> true, 5, 5).sections().get(0).anchor())
        .startsWith("open(");
  }

  @Test
  void readsOtherModulesOfItsReactorOnly() {
    Game.in(folder)
        .write("lib/src/main/java/a/A.java", "package a; public class A {}")
        .write("lib/Note.txt", "from the lib");
    Game game =
        Game.in(folder.resolve("docs"))
            .write("wiki.yml", "api: true\njavaSources: [../*/src/main/java]")
            .write("wiki/index.md", "::include[../../lib/Note.txt]");
    assertThat(game.tryBuild().problems())
        .extracting(Problem::code)
        .contains("missing-file", "invalid-directive");
    Game.in(folder)
        .write(
            "pom.xml",
            "<project><modules><module>lib</module><module>docs</module></modules></project>");
    assertThat(game.build().problems()).isEmpty();
    assertThat(game.output("index.html")).contains("from the lib");
    assertThat(game.site().resolve("api/a/A.html")).exists();

    Path jar = folder.resolve("docs.jar");
    SpawniteWiki.bundleIntoJar(game.write("engine/index.md", "# Docs").request(), jar);
    Game user =
        Game.in(folder.resolve("user"))
            .with(request -> request.engine(jar))
            .write("wiki/index.md", "See [[a.A]].");
    assertThat(user.build().problems()).isEmpty();
    assertThat(user.output("api/a/package-summary.html")).contains("A.html");
  }
}
