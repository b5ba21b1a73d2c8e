package com.spawnite.wiki.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.files.BuildFolders;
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
  private final Path folder;
  private final String ending;

  WrittenPaths(Path folder, boolean forAJar) {
    this.folder = folder;
    // Maven and Gradle leave a name that ends in a tilde out of a jar.
    this.ending = forAJar ? "~" : "";
  }

  static boolean existsIn(Path folder) {
    return new WrittenPaths(folder, false).exists() || new WrittenPaths(folder, true).exists();
  }

  Path file() {
    return folder.resolve(BuildFolders.SITE_RECORD + ending);
  }

  /** Returns the folder in which files wait until the whole site has been made. */
  Path staging() {
    return folder.resolve(".spawnite-new" + ending);
  }

  Path draft() {
    return folder.resolve(".spawnite-files.new" + ending);
  }

  /** Returns the file that a build locks while it holds the record. */
  Path lock() {
    return folder.resolve(".spawnite-lock" + ending);
  }

  Set<OutputPath> read() throws IOException {
    Set<OutputPath> paths = new HashSet<>();
    if (exists()) {
      new String(Files.readAllBytes(file()), UTF_8)
          .lines()
          // The record may have been edited, and what it names gets deleted.
          .filter(line -> !line.startsWith(".") && !line.isEmpty() && isPlain(line))
          .forEach(line -> paths.add(new OutputPath(line)));
    }
    return paths;
  }

  /** Replaces the record in one step, so that a killed build leaves the old one or the new one. */
  void write(Set<OutputPath> paths) throws IOException {
    StringBuilder text = new StringBuilder();
    paths.stream().map(OutputPath::value).sorted().forEach(path -> text.append(path).append('\n'));
    Files.deleteIfExists(draft());
    Files.write(draft(), text.toString().getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
    Files.move(draft(), file(), StandardCopyOption.ATOMIC_MOVE);
  }

  private boolean exists() {
    return Files.isRegularFile(file());
  }

  private static boolean isPlain(String line) {
    return !line.startsWith("/")
        && !line.contains("/.")
        && line.indexOf('\\') < 0
        && line.indexOf(':') < 0
        && line.indexOf('\0') < 0;
  }
}
