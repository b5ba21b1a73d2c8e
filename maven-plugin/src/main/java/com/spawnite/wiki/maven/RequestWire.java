package com.spawnite.wiki.maven;

import static com.spawnite.wiki.internal.value.Wire.readText;
import static com.spawnite.wiki.internal.value.Wire.writeText;

import com.spawnite.wiki.request.WikiRequest;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Passes a goal's request to another JVM. */
final class RequestWire {
  private RequestWire() {}

  static void write(DataOutputStream out, WikiRequest request) throws IOException {
    writePaths(out, List.of(request.folder()));
    writeOptional(out, Objects.toString(request.url(), null));
    writeOptional(out, request.name());
    writeOptional(out, request.version());
    writeOptional(out, request.title());
    writeOptional(out, request.siteUrl());
    writeOptional(out, request.sourceUrl());
    out.writeBoolean(request.strict());
    out.writeBoolean(request.force());
    writePaths(out, request.classpath());
    Path baseline = request.baseline();
    writePaths(out, baseline == null ? List.of() : List.of(baseline));
    out.writeInt(request.engines().size());
    for (WikiRequest.Engine engine : request.engines()) {
      // A goal names only the source folders of its reactor, and each has a name and a version.
      writePaths(out, List.of(engine.path()));
      writeText(out, Objects.requireNonNull(engine.name()));
      writeText(out, Objects.requireNonNull(engine.version()));
      writePaths(out, engine.classpath());
    }
  }

  static WikiRequest read(DataInputStream in) throws IOException {
    Path folder = readPaths(in).get(0);
    String url = readOptional(in);
    WikiRequest.Builder request =
        WikiRequest.builder(folder)
            .url(url == null ? null : URI.create(url))
            .name(readOptional(in))
            .version(readOptional(in))
            .title(readOptional(in))
            .siteUrl(readOptional(in))
            .sourceUrl(readOptional(in))
            .strict(in.readBoolean())
            .force(in.readBoolean())
            .classpath(readPaths(in));
    readPaths(in).forEach(request::baseline);
    for (int i = in.readInt(); i > 0; i--) {
      request.engine(readPaths(in).get(0), readText(in), readText(in), readPaths(in));
    }
    return request.build();
  }

  private static void writeOptional(DataOutputStream out, @Nullable String text)
      throws IOException {
    out.writeBoolean(text != null);
    if (text != null) {
      writeText(out, text);
    }
  }

  private static @Nullable String readOptional(DataInputStream in) throws IOException {
    return in.readBoolean() ? readText(in) : null;
  }

  /** As URIs, which keep a name's bytes under any locale. */
  private static void writePaths(DataOutputStream out, List<Path> paths) throws IOException {
    out.writeInt(paths.size());
    for (Path path : paths) {
      writeText(out, path.toUri().toASCIIString());
    }
  }

  private static List<Path> readPaths(DataInputStream in) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (int i = in.readInt(); i > 0; i--) {
      paths.add(Path.of(URI.create(readText(in))));
    }
    return paths;
  }
}
