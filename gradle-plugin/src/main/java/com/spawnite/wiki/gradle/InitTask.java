package com.spawnite.wiki.gradle;

import com.spawnite.wiki.internal.shell.GoalLog;
import com.spawnite.wiki.internal.shell.JobRunner;

/** Writes a first {@code wiki.yml} from the game's data files. Never overwrites one. */
public abstract class InitTask extends FolderTask {
  @Override
  void run(GoalLog log) {
    JobRunner.init(log);
  }
}
