package com.spawnite.wiki.maven;

import static com.spawnite.wiki.internal.value.Wire.readText;
import static com.spawnite.wiki.internal.value.Wire.writeText;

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
import java.util.function.Consumer;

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

  void writeTo(DataOutputStream out) throws IOException {
    writeText(out, form.name());
    writeText(out, output.toUri().toASCIIString());
    RequestWire.write(out, request);
  }

  static BuildJob readFrom(DataInputStream in) throws IOException {
    return new BuildJob(
        Form.valueOf(readText(in)), Path.of(URI.create(readText(in))), RequestWire.read(in));
  }
}
