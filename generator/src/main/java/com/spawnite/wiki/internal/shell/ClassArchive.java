package com.spawnite.wiki.internal.shell;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.output.BuildStamp;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps the archive from which the launcher and a forked build load their classes, which saves a
 * fifth of a small build. One build lists its classes and the next archives them, so a machine that
 * builds only once pays nothing. An archive only saves time, so no fault here is reported.
 *
 * <p>Whoever starts a JVM names {@code BASE} in {@link #PROPERTY}. It passes {@code BASE.jsa} as
 * the archive if that has content, and otherwise has the JVM list its classes in {@code BASE.list}.
 */
public final class ClassArchive {
  private static final String PROPERTY = "spawnite.classes";
  private static final Duration KEPT = Duration.ofDays(30);

  private ClassArchive() {}

  /** Returns the flags for a JVM, as the launcher makes them. */
  public static List<String> flags(Path java, List<Path> classpath) {
    long version =
        Stream.concat(Stream.of(java), classpath.stream())
            .mapToLong(FileStamps::versionOf)
            .reduce(0, (sum, next) -> sum * 31 + next);
    Path folder = BuildStamp.cacheFolder().resolve("classes");
    String owner = "maven" + Integer.toHexString((java + "" + classpath).hashCode());
    Path base = folder.resolve(owner + "-" + Long.toHexString(version));
    File archive = new File(base + ".jsa");
    folder.toFile().mkdirs();
    if (!classpath.stream().allMatch(Files::isRegularFile) || !Files.isWritable(folder)) {
      return List.of();
    }
    String named = "-D" + PROPERTY + "=" + base;
    if (archive.length() == 0) {
      return List.of(named, "-XX:DumpLoadedClassList=" + base + ".list");
    }
    String shared = "-XX:SharedArchiveFile=" + archive;
    return List.of(named, shared, "-XX:+VerifySharedSpaces", "-Xlog:disable");
  }

  /**
   * Takes the next step after a build that wrote pages, and so loaded all that the next will need.
   */
  public static void update() {
    String base = System.getProperty(PROPERTY);
    if (base == null) {
      return;
    }
    Path archive = Path.of(base + ".jsa");
    Path list = Path.of(base + ".classes");
    try {
      if (Files.exists(archive)) {
        // The JVM passes over an archive that is damaged.
        if (Files.size(archive) > 0
            && !System.getProperty("java.vm.info", "").contains("sharing")) {
          Files.delete(archive);
        }
      } else if (Files.exists(list)) {
        dump(list, archive);
      } else {
        removeOutdated(Path.of(base));
        Files.move(Path.of(base + ".list"), list, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException noCache) {
      return;
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private static void removeOutdated(Path base) throws IOException {
    String own = base.getFileName().toString();
    try (Stream<Path> files = Files.list(base.getParent())) {
      for (Path file : files.toList()) {
        String name = file.getFileName().toString();
        boolean isOlderVersion =
            name.startsWith(own.substring(0, own.indexOf('-') + 1)) && !name.startsWith(own + ".");
        if (isOlderVersion
            || Files.getLastModifiedTime(file).toInstant().isBefore(Instant.now().minus(KEPT))) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  /** An empty file tells later builds that this Java makes no archive. */
  private static void dump(Path list, Path archive) throws IOException, InterruptedException {
    Path draft = Path.of(archive + "." + ProcessHandle.current().pid());
    Process dump =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + draft,
                "-cp",
                System.getProperty("java.class.path"))
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    if (dump.waitFor() != 0) {
      Files.deleteIfExists(draft);
      Files.createFile(draft);
    }
    Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
  }
}
