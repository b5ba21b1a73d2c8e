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
record WrittenPaths(Path folder, boolean forAJar) {
  /** Maven and Gradle leave a name that ends in a tilde out of a jar. */
  private Path own(String name) {
    return folder.resolve(forAJar ? name + "~" : name);
  }

  static boolean existsIn(Path folder) {
    return new WrittenPaths(folder, false).exists() || new WrittenPaths(folder, true).exists();
  }

  Path file() {
    return own(BuildFolders.SITE_RECORD);
  }

  /** Returns the folder in which files wait until the whole site has been made. */
  Path staging() {
    return own(".spawnite-new");
  }

  Path draft() {
    return own(".spawnite-files.new");
  }

  /** Returns the file that a build locks while it holds the record. */
  Path lock() {
    return own(".spawnite-lock");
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
        && line.chars().noneMatch(c -> c == '\\' || c == ':' || c == '\0');
  }
}
