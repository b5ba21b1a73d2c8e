package com.spawnite.wiki.internal.shell;

import com.spawnite.wiki.BuildResult;
import com.spawnite.wiki.CheckResult;
import com.spawnite.wiki.DiffFormat;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.TextResult;
import com.spawnite.wiki.request.Progress;
import com.spawnite.wiki.request.WikiRequest;
import com.spawnite.wiki.serve.LiveServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;

/** Does the work of the goals. It uses no class of a build tool, so any JVM can run it. */
public record JobRunner(Job job, GoalLog log) {
  public void run() {
    WikiRequest request = job.request();
    switch (job.goal()) {
      case SITE -> build(SpawniteWiki::build, "Built ");
      case BUNDLE_IN_FOLDER -> build(SpawniteWiki::bundleIntoFolder, "Bundled ");
      case BUNDLE_IN_JAR -> build(SpawniteWiki::bundleIntoJar, "Bundled ");
      case CHECK -> check(SpawniteWiki.check(request));
      case DIFF -> diff(request);
      case QUERY ->
          print(SpawniteWiki.query(request, job.options().get("query"), job.options().get("kind")));
      case SERVE ->
          serve(
              request,
              job.option("port").matches("\\d{1,9}") ? Integer.parseInt(job.option("port")) : -1);
    }
  }

  /** Writes a first {@code wiki.yml} in the log's folder. */
  public static void init(GoalLog log) {
    TextResult result = SpawniteWiki.init(log.folder());
    if (!result.succeeded()) {
      throw log.fail(result.problems());
    }
    log.info(result.text().strip());
  }

  private void build(BiFunction<WikiRequest, Path, BuildResult> builder, String verb) {
    Progress progress = new TimedProgress(log::info, false, System::currentTimeMillis);
    BuildResult result =
        builder.apply(job.request().toBuilder().progress(progress).build(), job.path("output"));
    log.report(result.problems(), job.request().strict());
    if (!result.succeeded()) {
      throw GoalLog.failure(result.problems());
    }
    long millis = System.currentTimeMillis() - Long.parseLong(job.option("started"));
    log.info(verb + Reports.summary(result, millis));
    log.info(job.option("address"));
    if (result.filesWritten() > 0) {
      ClassArchive.update();
    } else {
      log.sink().accept(GoalLog.Level.UNCHANGED, "");
    }
  }

  private void check(CheckResult result) {
    if (!List.of("text", "json").contains(job.option("format"))) {
      throw new GoalLog.Failure("spawnite.format is text or json, not " + job.option("format"));
    } else if (job.option("format").equals("json")) {
      log.result(Reports.json(result));
    } else {
      log.report(result.problems(), job.request().strict());
      Reports.coverage(result).forEach(log::info);
      log.info("Found " + Reports.tally(result.problems()) + ".");
    }
    if (!result.succeeded()) {
      throw GoalLog.failure(result.problems());
    }
  }

  private void diff(WikiRequest request) {
    DiffFormat format = job.option("format").equals("json") ? DiffFormat.JSON : DiffFormat.MARKDOWN;
    TextResult result = SpawniteWiki.diff(request, job.path("old"), job.path("new"), null, format);
    if (result.succeeded()) {
      log.report(result.problems(), false);
    }
    print(result);
  }

  private void print(TextResult result) {
    if (result.succeeded()) {
      log.result(result.text().strip());
    } else {
      throw log.fail(result.problems());
    }
  }

  private void serve(WikiRequest request, int port) {
    ServeLog events = new ServeLog(log::info, problems -> log.report(problems, false));
    try (LiveServer server = LiveServer.builder(request).port(port).listener(events).start()) {
      // The address is printed under -q too, since it is what the user is waiting for.
      log.result(ServeLog.started(server.uri(), port));
      server.awaitClose();
    } catch (IllegalArgumentException e) {
      throw new GoalLog.Failure("spawnite.port: " + e.getMessage());
    } catch (IOException e) {
      throw log.fail(List.of(ServeLog.failed(e, request.folder(), "spawnite.port")));
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }
}
