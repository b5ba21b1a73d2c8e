package com.spawnite.wiki.internal.shell;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.internal.JsonReader;
import com.spawnite.wiki.internal.pipeline.RequestJson;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.request.WikiRequest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The work of one Maven goal or Gradle task, as data that can be sent to another JVM.
 *
 * @param options the goal's own parameters, with each path written as a URI
 */
public record Job(Goal goal, Map<String, String> options, WikiRequest request) {
  /** What a job does. */
  public enum Goal {
    SITE,
    BUNDLE_IN_FOLDER,
    BUNDLE_IN_JAR,
    CHECK,
    DIFF,
    QUERY,
    SERVE
  }

  /** Returns an option that the goal always has. */
  public String option(String name) {
    return requireNonNull(options.get(name), name);
  }

  public Path path(String name) {
    return Path.of(URI.create(option(name)));
  }

  /** Returns the job as one line of JSON. */
  public String toJson() {
    return Json.compact(
        Map.of("goal", goal.name(), "options", options, "request", RequestJson.write(request)));
  }

  public static Job fromJson(String text) throws IOException {
    Map<String, @Nullable Object> json = Values.object(JsonReader.read(text));
    Map<String, String> options = new HashMap<>();
    Values.object(json.get("options"))
        .forEach((name, value) -> options.put(name, String.valueOf(value)));
    return new Job(
        Goal.valueOf(String.valueOf(json.get("goal"))),
        options,
        RequestJson.read(Values.object(json.get("request"))));
  }
}
