package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Creates loaders, and connects each to the {@link Versions} that open its baseline. */
public final class Loaders {
  private Loaders() {}

  public static Loader create(WikiRequest request, Loader.Purpose purpose) {
    return create(request, purpose, null);
  }

  /** Creates a loader that never reads the output folder as input. */
  public static Loader create(WikiRequest request, Loader.Purpose purpose, @Nullable Path output) {
    Path baseline = request.baseline();
    return new Loader(
        request,
        purpose,
        output,
        baseline == null
            ? null
            : language -> new Versions(request).openBaseline(baseline, language));
  }
}
