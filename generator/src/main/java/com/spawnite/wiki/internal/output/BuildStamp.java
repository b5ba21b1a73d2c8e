package com.spawnite.wiki.internal.output;

import com.spawnite.wiki.api.internal.JsonReader;
import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a build read and wrote, so that the next can stop at once if none of it changed.
 * It holds paths of this machine, so it lives in the user's cache and not in the site. Losing it
 * only costs one full build, so every failure here is ignored.
 */
public final class BuildStamp {
  private final Path file;
  private final List<Object> request;

  /** What a build reported, to be reported again. */
  public record Summary(int entries, int pages, List<Problem> problems) {}

  /**
   * Finds the stamp of an output folder.
   *
   * @param request all that the build was asked to do, as JSON values without numbers
   */
  public BuildStamp(Path output, List<Object> request) {
    this.file = cacheFolder().resolve(Integer.toHexString(output.toString().hashCode()) + ".stamp");
    this.request = List.of(Product.VERSION, output.toString(), request);
  }

  /** Returns the last build's summary if everything that it read and wrote is still the same. */
  public @Nullable Summary ifUnchanged(OutputFolder output) {
    try {
      Map<String, @Nullable Object> json = Values.object(JsonReader.read(Files.readString(file)));
      if (!request.equals(json.get("request"))
          || !allSame(json.get("listings"), FileStamps::listingOf)
          || !allSame(json.get("inputs"), FileStamps::versionOf)
          || !Long.toString(output.versionNow()).equals(json.get("output"))) {
        return null;
      }
      return new Summary(
          ProblemJson.count(json.get("entries")),
          ProblemJson.count(json.get("pages")),
          Values.list(json.get("problems")).stream().map(ProblemJson::read).toList());
    } catch (IOException | IllegalArgumentException absentOrDamaged) {
      return null;
    }
  }

  public void save(FileStamps inputs, OutputFolder output, Summary summary) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("request", request);
    json.put("listings", asText(inputs.listings()));
    json.put("inputs", asText(inputs.versions()));
    json.put("output", Long.toString(output.versionWritten()));
    json.put("entries", summary.entries());
    json.put("pages", summary.pages());
    json.put("problems", summary.problems().stream().map(ProblemJson::write).toList());
    try {
      AtomicFiles.write(file, temporary -> Files.writeString(temporary, Json.compact(json)));
    } catch (IOException noCache) {
      // The next build then does all of its work.
    }
  }

  /** Versions are stored as strings, because a JSON number does not hold 64 bits. */
  private static List<String> asText(Map<Path, Long> versions) {
    return versions.entrySet().stream().map(seen -> seen.getValue() + " " + seen.getKey()).toList();
  }

  private static boolean allSame(@Nullable Object versions, ToLongFunction<Path> versionNow) {
    return Values.list(versions).parallelStream()
        .allMatch(seen -> isSame(String.valueOf(seen), versionNow));
  }

  private static boolean isSame(String seen, ToLongFunction<Path> versionNow) {
    int space = seen.indexOf(' ');
    return space > 0
        && Long.parseLong(seen, 0, space, 10)
            == versionNow.applyAsLong(Path.of(seen.substring(space + 1)));
  }

  public static Path cacheFolder() {
    String own = System.getenv("SPAWNITE_CACHE");
    if (own != null) {
      return Path.of(own);
    }
    String shared = Firsts.of(List.of("XDG_CACHE_HOME", "LOCALAPPDATA"), System::getenv);
    String home = System.getProperty("user.home");
    return Path.of(shared != null ? shared : home + "/.cache", "spawnite-wiki");
  }
}
