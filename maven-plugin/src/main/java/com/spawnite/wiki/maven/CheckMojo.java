package com.spawnite.wiki.maven;

import com.spawnite.wiki.CheckResult;
import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.report.Reports;
import com.spawnite.wiki.request.WikiRequest;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Reports problems and page coverage. Writes nothing. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends GameMojo {
  /** Fails on a warning too. */
  @Parameter(property = "spawnite.strict", defaultValue = "false")
  private boolean strict;

  /** {@code text}, or {@code json} on standard output. */
  @Parameter(property = "spawnite.format", defaultValue = "text")
  private String format = "text";

  @Override
  void run() throws MojoExecutionException, MojoFailureException {
    if (!format.equals("text") && !format.equals("json")) {
      throw new MojoFailureException("spawnite.format is text or json, not " + format);
    }
    perform(new Check(format.equals("json")), request().strict(strict).build());
  }

  record Check(boolean json) implements Task {
    @Override
    public @Nullable String run(WikiRequest request, GoalLog log) {
      CheckResult result = SpawniteWiki.check(request);
      if (json) {
        log.result(Reports.json(result));
      } else {
        log.report(result.problems(), request.strict());
        Reports.coverage(result).forEach(log::info);
        log.info("Found " + Reports.tally(result.problems()) + ".");
      }
      return result.succeeded() ? null : GoalLog.failure(result.problems());
    }
  }
}
