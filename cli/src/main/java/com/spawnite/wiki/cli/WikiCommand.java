package com.spawnite.wiki.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.shell.Reports;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.request.WikiRequest;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the commands that read a game share: its options, and where results and problems go. */
abstract class WikiCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  @Option(
      names = "--engine",
      paramLabel = "PATH",
      order = 50,
      description =
          "An engine or add-on: a jar, a class folder, a built site or a source folder. Repeatable.")
  private List<Path> engines = new ArrayList<>();

  @Option(
      names = "--classpath",
      paramLabel = "PATHS",
      order = 51,
      description = "Jars and folders in which to find Java kinds and bundles.")
  private List<String> classpath = new ArrayList<>();

  @Option(
      names = "--url",
      paramLabel = "URL",
      order = 52,
      description = "Reads the entries from a running game's dev server.")
  private @Nullable URI url;

  @Option(
      names = "--audience",
      paramLabel = "WHO",
      order = 53,
      description = "Builds or serves the edition for players or for developers.")
  private @Nullable String audience;

  @Option(
      names = "--lang",
      paramLabel = "TAG",
      order = 54,
      description = "Reads the wiki in this language alone, such as de or pt-BR.")
  private @Nullable String lang;

  /** Starts the request for a game's folder, with the shared options applied. */
  WikiRequest.Builder request(Path game) {
    WikiRequest.Builder request = WikiRequest.builder(game).url(url).audience(audience).lang(lang);
    engines.forEach(request::engine);
    if (engines.isEmpty() && classpath.isEmpty() && usesTheGoalsOnDependencies(game)) {
      String note = "only the Maven goals find engines in pom.xml; here, name one with --engine";
      err().println("note: " + note);
      err().flush();
    }
    return request.classpath(
        classpath.stream()
            .flatMap(paths -> Arrays.stream(paths.split(File.pathSeparator)))
            .flatMap(WikiCommand::expand)
            .toList());
  }

  PrintWriter out() {
    return requireNonNull(spec).commandLine().getOut();
  }

  PrintWriter err() {
    return requireNonNull(spec).commandLine().getErr();
  }

  /** Prints the errors and warnings to standard error. */
  void report(List<Problem> problems, WikiRequest request) {
    Path here = Path.of("").toAbsolutePath();
    for (Problem problem : problems.stream().filter(Reports::isPrinted).toList()) {
      err().println(Reports.line(problem, request.folder(), here));
    }
    err().flush();
  }

  private static boolean usesTheGoalsOnDependencies(Path game) {
    try {
      String pom = new String(Files.readAllBytes(game.resolve("pom.xml")), UTF_8);
      return pom.contains("spawnite-maven-plugin") && pom.contains("<dependency>");
    } catch (IOException noPom) {
      return false;
    }
  }

  /** Reads {@code lib/*} as the {@code java} command does. */
  private static Stream<Path> expand(String entry) {
    if (!entry.endsWith("*")) {
      return entry.isEmpty() ? Stream.of() : Stream.of(Path.of(entry));
    }
    File[] jars =
        new File(entry.substring(0, entry.length() - 1) + ".")
            .listFiles((folder, name) -> name.endsWith(".jar"));
    return jars == null ? Stream.of() : Arrays.stream(jars).map(File::toPath).sorted();
  }
}
