package com.spawnite.wiki.maven;

import com.spawnite.wiki.internal.shell.JobRunner;
import org.apache.maven.plugins.annotations.Mojo;

/** Writes a first {@code wiki.yml} from the game's data files. Never overwrites one. */
@Mojo(name = "init", threadSafe = true)
public final class InitMojo extends GameMojo {
  @Override
  boolean needsAWiki() {
    return false;
  }

  @Override
  void run() {
    if (project().getModules().isEmpty()) {
      JobRunner.init(log());
    } else {
      getLog().info("Skipped: this project's data is in its modules.");
    }
  }
}
