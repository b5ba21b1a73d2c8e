package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.request.WikiRequest;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Converts a request to and from JSON values. Its Java kinds and its progress are left out. */
public final class RequestJson {
  private RequestJson() {}

  public static Map<String, @Nullable Object> write(WikiRequest request) {
    Path baseline = request.baseline();
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("folder", uri(request.folder()));
    json.put("name", request.name());
    json.put("version", request.version());
    json.put("classpath", request.classpath().stream().map(RequestJson::uri).toList());
    json.put("engines", request.engines().stream().map(RequestJson::engine).toList());
    Map<String, Object> roots = new LinkedHashMap<>();
    request
        .sourceRoots()
        .forEach(
            (module, own) -> roots.put(uri(module), own.stream().map(RequestJson::uri).toList()));
    json.put("sourceRoots", roots);
    Map<String, Object> releases = new LinkedHashMap<>();
    request.releases().forEach((coordinates, jar) -> releases.put(coordinates, uri(jar)));
    json.put("releases", releases);
    json.put("url", Objects.toString(request.url(), null));
    json.put("title", request.title());
    json.put("siteUrl", request.siteUrl());
    json.put("sourceUrl", request.sourceUrl());
    json.put("baseline", baseline == null ? null : uri(baseline));
    json.put("audience", request.audience());
    json.put("lang", request.lang());
    json.put("strict", request.strict());
    json.put("force", request.force());
    return json;
  }

  public static WikiRequest read(Map<String, @Nullable Object> json) {
    WikiRequest.Builder request =
        WikiRequest.builder(path(json.get("folder")))
            .name(Values.text(json.get("name")))
            .version(Values.text(json.get("version")))
            .classpath(paths(json.get("classpath")))
            .url(json.get("url") instanceof String url ? URI.create(url) : null)
            .title(Values.text(json.get("title")))
            .siteUrl(Values.text(json.get("siteUrl")))
            .sourceUrl(Values.text(json.get("sourceUrl")))
            .baseline(json.get("baseline") instanceof String uri ? path(uri) : null)
            .audience(Values.text(json.get("audience")))
            .lang(Values.text(json.get("lang")))
            .strict(Boolean.TRUE.equals(json.get("strict")))
            .force(Boolean.TRUE.equals(json.get("force")));
    Values.object(json.get("sourceRoots"))
        .forEach((module, roots) -> request.sourceRoots(path(module), paths(roots)));
    Values.object(json.get("releases"))
        .forEach((coordinates, jar) -> request.release(coordinates, path(jar)));
    for (Object item : Values.list(json.get("engines"))) {
      Map<String, @Nullable Object> engine = Values.object(item);
      Path path = path(engine.get("path"));
      if (engine.get("name") instanceof String name
          && engine.get("version") instanceof String version) {
        request.engine(path, name, version, paths(engine.get("classpath")));
      } else {
        request.engine(path);
      }
    }
    return request.build();
  }

  private static Map<String, @Nullable Object> engine(WikiRequest.Engine engine) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("path", uri(engine.path()));
    json.put("name", engine.name());
    json.put("version", engine.version());
    json.put("classpath", engine.classpath().stream().map(RequestJson::uri).toList());
    return json;
  }

  /**
   * A URI keeps the bytes of a name under any locale. Its last slash is dropped, because it only
   * shows whether the folder exists yet.
   */
  private static String uri(Path path) {
    return path.toUri().toASCIIString().replaceFirst("(?<![/:])/$", "");
  }

  private static Path path(@Nullable Object uri) {
    return Path.of(URI.create(String.valueOf(uri)));
  }

  private static List<Path> paths(@Nullable Object uris) {
    return Values.list(uris).stream().map(RequestJson::path).toList();
  }
}
