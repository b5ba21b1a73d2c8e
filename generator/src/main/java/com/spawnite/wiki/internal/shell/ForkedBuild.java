package com.spawnite.wiki.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.request.WikiRequest;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Runs a job in a JVM that is tuned as the launcher's is. A build tool's own compiles for a long
 * life, which costs a build as much processor time as its work.
 */
public record ForkedBuild(Path javaHome, List<Path> classpath, GoalLog log) {
  private static final Pattern ANSWER = Pattern.compile(BuildWorker.MARK + "([A-Z]+) (\\S*)");
  private static final long YOUNG_BYTES = 64L << 20;

  /**
   * These variables are meant for the build tool's JVM, and may name a collector or a debugger's
   * port.
   */
  private static final List<String> JVM_OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  public ForkedBuild(Path javaHome, GoalLog log) {
    this(javaHome, PluginClasspath.find(), log);
  }

  /** Runs a job, in this JVM if the other gives no result and the job runs no code of a game's. */
  public void perform(Job job) {
    if (run(job)) {
      return;
    }
    if (Projects.hasJavaKinds(job.request())) {
      // Whatever ended that JVM would end this one too.
      throw new GoalLog.Failure(
          "The Java at "
              + javaHome
              + " ended without a result; a Java kind may have ended it, and the debug log shows more");
    }
    log.info(
        "A JVM of its own gave no result (the debug log shows why), so the build runs in this one.");
    new JobRunner(job, log).run();
  }

  /**
   * Runs a job and copies its messages to the log. It returns false if the JVM did not start or
   * ended early, and throws a {@link GoalLog.Failure} if the job failed.
   */
  boolean run(Job job) {
    ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
    // A game's own code finds its files from its module's folder.
    if (Files.isDirectory(job.request().folder())) {
      builder.directory(job.request().folder().toFile());
    }
    JVM_OPTION_VARIABLES.forEach(builder.environment()::remove);
    try {
      Process worker = builder.start();
      try (Writer in = worker.outputWriter(UTF_8);
          BufferedReader out = worker.inputReader(UTF_8)) {
        in.append(withProperties(job).toJson()).append('\n').flush();
        // What a game's Java kinds print is for its developer. Without them, only the JVM prints.
        return readAnswer(out, Projects.hasJavaKinds(job.request()) ? log::info : log::debug);
      } finally {
        worker.destroyForcibly();
      }
    } catch (IOException | IllegalArgumentException e) {
      log.debug(e);
      return false;
    }
  }

  /** A game's Java kinds may read the build tool's system properties. */
  private Job withProperties(Job job) {
    Map<String, String> options = new HashMap<>(job.options());
    options.put("start", log.start().toUri().toString());
    for (String name : System.getProperties().stringPropertyNames()) {
      options.put(BuildWorker.PROPERTY + name, System.getProperty(name, ""));
    }
    return new Job(job.goal(), options, job.request());
  }

  private boolean readAnswer(BufferedReader out, Consumer<String> printed) throws IOException {
    for (String line = out.readLine(); line != null; line = out.readLine()) {
      Matcher answer = ANSWER.matcher(line);
      if (answer.matches()) {
        String text = URLDecoder.decode(answer.group(2), UTF_8);
        if (!answer.group(1).equals(BuildWorker.END)) {
          log.sink().accept(GoalLog.Level.valueOf(answer.group(1)), text);
        } else if (text.isEmpty()) {
          return true;
        } else {
          throw new GoalLog.Failure(text);
        }
      } else if (line.startsWith("SLF4J")) {
        // Maven's binding of that library stays in the build tool's JVM, and nothing of ours logs.
        log.debug(line);
      } else if (!line.isEmpty()) {
        printed.accept(line);
      }
    }
    return false;
  }

  private List<String> command() {
    long heap = Runtime.getRuntime().maxMemory();
    Path java = javaHome.resolve("bin").resolve("java");

    List<String> command = new ArrayList<>(List.of(java.toString()));
    command.addAll(ClassArchive.flags(java, classpath));
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:CompileThresholdScaling=0.25",
            "-Dsun.reflect.inflationThreshold=1500",
            "-XX:+UseParallelGC",
            "-XX:InitialTenuringThreshold=1",
            "-XX:MaxTenuringThreshold=1",
            "-XX:MaxNewSize=" + Math.min(YOUNG_BYTES, heap / 3),
            "-Xmx" + heap,
            "-Duser.home=" + System.getProperty("user.home"),
            "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
            "-cp",
            classpath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
            BuildWorker.class.getName()));
    return command;
  }

  /**
   * Tells whether any JVM would give the same result. A connection may depend on Maven's proxy and
   * certificates, and a game's own code on the flags of the build tool's JVM.
   */
  public static boolean runsAnywhere(WikiRequest request, Supplier<List<String>> jvmFlags) {
    String ownFlags =
        "(-agent|-javaagent|-Xrun|-Xbootclasspath|-ea|-enableassertions|--add-|--enable-preview|-Dfile.encoding|-Duser.|-Djava.library.path).*";
    return request.url() == null
        && (!Projects.hasJavaKinds(request)
            || jvmFlags.get().stream().noneMatch(flag -> flag.matches(ownFlags)));
  }
}
