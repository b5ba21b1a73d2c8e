package com.spawnite.wiki.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.request.Progress;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Puts a bundle into a jar, through a temporary file, with the same bytes at any time and place.
 */
public final class OutputJar implements SiteOutput {
  private static final String PREFIX = JarTree.BUNDLE_FOLDER + "/";

  /** The time of every entry. Unlike an instant, a local time is stored alike in every zone. */
  private static final LocalDateTime TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

  private final Path given;
  private final Progress progress;
  private final List<SiteFile> files = new ArrayList<>();

  public OutputJar(Path jar, Progress progress) {
    this.given = jar;
    this.progress = progress;
  }

  @Override
  public void add(List<SiteFile> more, IntConsumer onEach) {
    files.addAll(more);
  }

  /** Replaces the jar's bundle and keeps all else in it, or makes the jar where there is none. */
  @Override
  public int commit() {
    Path jar = NativePaths.real(given);
    try {
      AtomicFiles.write(jar, temporary -> write(jar, temporary));
      return files.size();
    } catch (ZipException e) {
      throw new ProblemException(
          Code.WRITE_FAILED,
          Place.of(given.toString()),
          "is not a jar, so it was left as it is: " + e.getMessage(),
          "name the engine's jar, or a file that does not exist yet");
    } catch (IOException e) {
      throw OutputFolder.failure(given, e);
    }
  }

  private void write(Path jar, Path temporary) throws IOException {
    OutputStream file = new BufferedOutputStream(Files.newOutputStream(temporary));
    try (ZipOutputStream out = new ZipOutputStream(file, UTF_8)) {
      addBundle(out, Files.exists(jar) ? copyOthers(jar, out) : new HashSet<>());
    }
  }

  private static Set<String> copyOthers(Path jar, ZipOutputStream out) throws IOException {
    Set<String> names = new HashSet<>();
    try (ZipFile old = new ZipFile(jar.toFile(), UTF_8)) {
      for (ZipEntry entry : Collections.list(old.entries())) {
        if (!entry.getName().startsWith(PREFIX) && names.add(entry.getName())) {
          ZipEntry copy = new ZipEntry(entry);
          if (copy.getMethod() == ZipEntry.DEFLATED) {
            copy.setCompressedSize(-1);
          }
          out.putNextEntry(copy);
          try (InputStream in = old.getInputStream(entry)) {
            in.transferTo(out);
          }
        }
      }
    }
    return names;
  }

  private void addBundle(ZipOutputStream out, Set<String> names) throws IOException {
    int done = 0;
    for (SiteFile file : files.stream().sorted(Comparator.comparing(SiteFile::path)).toList()) {
      String name = PREFIX + file.path();
      for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
        if (names.add(name.substring(0, slash + 1))) {
          begin(name.substring(0, slash + 1), out);
        }
      }
      begin(name, out);
      try (InputStream in = file.content().open()) {
        in.transferTo(out);
      }
      progress.report("Writing files", ++done, files.size());
    }
  }

  private static void begin(String name, ZipOutputStream out) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(TIME);
    out.putNextEntry(entry);
  }
}
