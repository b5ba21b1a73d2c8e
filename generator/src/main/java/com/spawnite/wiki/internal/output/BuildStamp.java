package com.spawnite.wiki.internal.output;

import static com.spawnite.wiki.internal.value.Wire.readText;
import static com.spawnite.wiki.internal.value.Wire.writeText;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.internal.value.Wire;
import com.spawnite.wiki.problem.Problem;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a build read and wrote, so that the next can stop at once if none of it changed.
 * It holds paths of this machine, so it lives in the user's cache and not in the site. Losing it
 * costs one full build, and so every failure here is passed over.
 */
public final class BuildStamp {
  private final Path file;
  private final String request;

  /** What a build reported, to be reported again. */
  public record Summary(int entries, int pages, List<Problem> problems) {}

  /**
   * Finds the stamp of an output folder.
   *
   * @param request all that the build was asked, as text
   */
  public BuildStamp(Path output, String request) {
    this.file = cacheFolder().resolve(Integer.toHexString(output.toString().hashCode()) + ".stamp");
    this.request = Product.VERSION + "\n" + output + "\n" + request;
  }

  /** Returns the last build's summary if everything that it read and wrote is still the same. */
  public @Nullable Summary ifUnchanged() {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      if (!readText(in).equals(request)
          || !allSame(in, FileStamps::listingOf)
          || !allSame(in, FileStamps::versionOf)) {
        return null;
      }
      return new Summary(in.readInt(), in.readInt(), Wire.readProblems(in));
    } catch (IOException | IllegalArgumentException absentOrDamaged) {
      return null;
    }
  }

  public void save(FileStamps inputs, FileStamps outputs, Summary summary) {
    Path draft = file.resolveSibling(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE) + ".tmp");
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
        writeText(out, request);
        writePaths(out, List.of(inputs.listings()));
        writePaths(out, List.of(inputs.versions(), outputs.versions()));
        out.writeInt(summary.entries());
        out.writeInt(summary.pages());
        Wire.writeProblems(out, summary.problems());
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException noCache) {
      draft.toFile().delete();
    }
  }

  private static boolean allSame(DataInputStream in, Function<Path, Long> look) throws IOException {
    List<Map.Entry<String, Long>> seen = new ArrayList<>();
    for (int i = in.readInt(); i > 0; i--) {
      seen.add(Map.entry(readText(in), in.readLong()));
    }
    AtomicBoolean same = new AtomicBoolean(true);
    Parallel.forEach(
        seen,
        one -> {
          if (same.get() && !look.apply(Path.of(one.getKey())).equals(one.getValue())) {
            same.set(false);
          }
        });
    return same.get();
  }

  private static void writePaths(DataOutputStream out, List<Map<Path, Long>> groups)
      throws IOException {
    out.writeInt(groups.stream().mapToInt(Map::size).sum());
    for (Map<Path, Long> group : groups) {
      for (Map.Entry<Path, Long> one : group.entrySet()) {
        writeText(out, one.getKey().toString());
        out.writeLong(one.getValue());
      }
    }
  }

  private static Path cacheFolder() {
    String own = System.getenv("SPAWNITE_CACHE");
    if (own != null) {
      return Path.of(own);
    }
    String shared =
        Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
            .map(System::getenv)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(System.getProperty("user.home") + "/.cache");
    return Path.of(shared, "spawnite-wiki");
  }
}
