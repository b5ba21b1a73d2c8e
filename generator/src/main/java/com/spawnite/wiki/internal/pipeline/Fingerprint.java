package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.request.WikiRequest;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a build depends on beyond the files of its game: the request, and our own code. */
public final class Fingerprint {
  /** File systems round times, so a file changed this close to a build may change again unseen. */
  private static final long FINE_CLOCK_MILLIS = 20;

  private static final long COARSE_CLOCK_MILLIS = 2_000;

  private Fingerprint() {}

  /**
   * Returns the request as JSON values, or null if it brings code or a server whose answers may
   * change.
   */
  public static @Nullable List<Object> of(WikiRequest request) {
    // Without change times, as on Windows, a file that is replaced may look as it did.
    boolean hasChangeTimes =
        request.folder().getFileSystem().supportedFileAttributeViews().contains("unix");
    if (!hasChangeTimes
        || !request.kinds().kinds().isEmpty()
        || request.url() != null
        || request.baseline() != null) {
      return null;
    }
    Stream<Path> engines = request.engines().stream().map(WikiRequest.Engine::path);
    List<String> realFolders =
        Stream.concat(Stream.of(request.folder()), engines)
            .map(NativePaths::real)
            .map(Path::toString)
            .toList();
    Map<String, @Nullable Object> json =
        RequestJson.write(request.toBuilder().force(false).build());
    return List.of(json, realFolders, String.valueOf(ownCode()));
  }

  /** Tells whether any later change to the files that were read would show in their times. */
  public static boolean isSettled(FileStamps inputs, long startMillis) {
    long newest = inputs.newestMillis();
    return Math.abs(startMillis - newest)
        > (newest % 1000 == 0 ? COARSE_CLOCK_MILLIS : FINE_CLOCK_MILLIS);
  }

  /**
   * Returns a number that changes with our jars or class folders, since a version can be rebuilt.
   */
  private static long ownCode() {
    try {
      long sum = 0;
      for (URL url :
          Collections.list(Fingerprint.class.getClassLoader().getResources("com/spawnite/wiki"))) {
        try (Stream<Path> files =
            Files.walk(Path.of(URI.create(url.toString().replaceAll("^jar:|!/.*", ""))))) {
          sum += files.mapToLong(FileStamps::versionOf).sum();
        }
      }
      return sum;
    } catch (IOException | RuntimeException notOnDisk) {
      return System.nanoTime();
    }
  }
}
