package com.spawnite.wiki.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.path.OutputPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** The record, kept in an output folder, of the paths that builds wrote or meant to write there. */
final class WrittenPaths {
  private static final String FILE = ".spawnite-files";

  private WrittenPaths() {}

  static boolean existsIn(Path folder) {
    return Files.isRegularFile(fileIn(folder));
  }

  static Path fileIn(Path folder) {
    return folder.resolve(FILE);
  }

  static Set<OutputPath> read(Path folder) throws IOException {
    Set<OutputPath> paths = new HashSet<>();
    if (existsIn(folder)) {
      new String(Files.readAllBytes(fileIn(folder)), UTF_8)
          .lines()
          // The record may have been edited, and what it names gets deleted.
          .filter(line -> !line.startsWith(".") && !line.isEmpty() && isPlain(line))
          .forEach(line -> paths.add(new OutputPath(line)));
    }
    return paths;
  }

  /** Replaces the record in one step, so that a killed build leaves the old one or the new one. */
  static void write(Path folder, Set<OutputPath> paths) throws IOException {
    StringBuilder text = new StringBuilder();
    paths.stream().map(OutputPath::value).sorted().forEach(path -> text.append(path).append('\n'));
    Files.deleteIfExists(draftIn(folder));
    Files.write(draftIn(folder), text.toString().getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
    Files.move(draftIn(folder), fileIn(folder), StandardCopyOption.ATOMIC_MOVE);
  }

  static Path draftIn(Path folder) {
    return folder.resolve(FILE + ".new");
  }

  private static boolean isPlain(String line) {
    return !line.startsWith("/")
        && !line.contains("/.")
        && line.indexOf('\\') < 0
        && line.indexOf(':') < 0
        && line.indexOf('\0') < 0;
  }
}
