package com.spawnite.wiki.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lets a forked JVM load its classes from an archive, as the launcher does. One build lists its
 * classes and the next archives them, so a machine that builds only once pays nothing.
 */
record ClassArchive(Path java, List<Path> classpath, Path folder) {
  /** Only a build that got as far as its pages has loaded all that the next will need. */
  private static final String LAST_CLASS = "emit/html/PageHtml";

  private static final Duration KEPT = Duration.ofDays(30);

  /** Returns the JVM's flags. An archive only saves time, so there are none if it cannot be had. */
  List<String> flags() {
    try {
      return classpath.stream().allMatch(Files::isRegularFile) ? flagsForJars() : List.of();
    } catch (IOException noCache) {
      return List.of();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      return List.of();
    }
  }

  String joinedClasspath() {
    return classpath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  private List<String> flagsForJars() throws IOException, InterruptedException {
    String place = "maven" + Integer.toHexString((java + joinedClasspath()).hashCode()) + "-";
    long version = 0;
    for (Path file : Stream.concat(Stream.of(java.getParent()), classpath.stream()).toList()) {
      version = version * 31 + Files.getLastModifiedTime(file).toMillis();
    }
    Path list = folder.resolve(place + Long.toHexString(version) + ".list");
    Path archive = folder.resolve(place + Long.toHexString(version) + ".jsa");
    if (!Files.exists(archive)) {
      if (!Files.exists(list) || !Files.readString(list, ISO_8859_1).contains(LAST_CLASS)) {
        try (DirectoryStream<Path> outdated =
            Files.newDirectoryStream(
                Files.createDirectories(folder), file -> isOutdated(file, place))) {
          for (Path file : outdated) {
            Files.deleteIfExists(file);
          }
        }
        return List.of("-XX:DumpLoadedClassList=" + Files.createFile(list));
      }
      dump(list, archive);
    }
    return Files.size(archive) == 0
        ? List.of()
        : List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:disable");
  }

  /** An archive of another version may be in use, and is made again if it was. */
  private static boolean isOutdated(Path file, String place) throws IOException {
    return file.getFileName().toString().startsWith(place)
        || Files.getLastModifiedTime(file).toInstant().isBefore(Instant.now().minus(KEPT));
  }

  /** An empty file tells later builds that this Java makes no archive. */
  private void dump(Path list, Path archive) throws IOException, InterruptedException {
    Path draft = folder.resolve(archive.getFileName() + "." + UUID.randomUUID());
    Process dump =
        new ProcessBuilder(
                java.toString(),
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + draft,
                "-cp",
                joinedClasspath())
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
