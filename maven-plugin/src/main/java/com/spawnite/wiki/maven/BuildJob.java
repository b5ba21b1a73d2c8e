package com.spawnite.wiki.maven;

import static com.spawnite.wiki.internal.base.Wire.readText;
import static com.spawnite.wiki.internal.base.Wire.writeText;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.pipeline.JavaKinds;
import com.spawnite.wiki.internal.report.Outcome;
import com.spawnite.wiki.internal.report.TimedProgress;
import com.spawnite.wiki.request.WikiRequest;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One build or bundling, which this JVM or another can run. */
record BuildJob(Form form, Path output, WikiRequest request) {
  enum Form {
    SITE,
    BUNDLE_IN_FOLDER,
    BUNDLE_IN_JAR
  }

  /** Runs the job in this JVM, with a line in the log now and then if it is slow. */
  Outcome run(Consumer<String> log) {
    WikiRequest watched =
        request.toBuilder()
            .progress(new TimedProgress(log, false, System::currentTimeMillis))
            .build();
    return Outcome.of(
        switch (form) {
          case SITE -> SpawniteWiki.build(watched, output);
          case BUNDLE_IN_FOLDER -> SpawniteWiki.bundleIntoFolder(watched, output);
          case BUNDLE_IN_JAR -> SpawniteWiki.bundleIntoJar(watched, output);
        });
  }

  /**
   * Tells whether any JVM would give the same result. A game's own code, and a connection, may
   * depend on the properties, agents and debugger of Maven's.
   */
  boolean runsAnywhere() {
    return request.url() == null && !JavaKinds.anyDeclared(request);
  }

  /** Writes a job that {@link #runsAnywhere}. */
  void writeTo(DataOutputStream out) throws IOException {
    writeText(out, form.name());
    writePaths(out, List.of(output, request.folder()));
    writeOptional(out, request.name());
    writeOptional(out, request.version());
    writeOptional(out, request.title());
    writeOptional(out, request.siteUrl());
    writeOptional(out, request.sourceUrl());
    out.writeBoolean(request.strict());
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

  static BuildJob readFrom(DataInputStream in) throws IOException {
    Form form = Form.valueOf(readText(in));
    List<Path> outputAndFolder = readPaths(in);
    WikiRequest.Builder request =
        WikiRequest.builder(outputAndFolder.get(1))
            .name(readOptional(in))
            .version(readOptional(in))
            .title(readOptional(in))
            .siteUrl(readOptional(in))
            .sourceUrl(readOptional(in))
            .strict(in.readBoolean())
            .classpath(readPaths(in));
    readPaths(in).forEach(request::baseline);
    for (int i = in.readInt(); i > 0; i--) {
      request.engine(readPaths(in).get(0), readText(in), readText(in), readPaths(in));
    }
    return new BuildJob(form, outputAndFolder.get(0), request.build());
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
