package com.spawnite.wiki.gradle;

import com.spawnite.wiki.internal.shell.GoalLog;
import java.nio.file.Path;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;

/** What every task shares: the project's folder, and reporting. */
public abstract class FolderTask extends DefaultTask {
  private final String start =
      getProject().getGradle().getStartParameter().getCurrentDir().getPath();

  /** The folder that holds {@code wiki/}, {@code registries/} and {@code wiki.yml}. */
  @Internal
  public abstract DirectoryProperty getDirectory();

  void describe(String description) {
    setGroup("documentation");
    setDescription(description);
    getDirectory().convention(getProject().getLayout().getProjectDirectory());
    doNotTrackState("Only the wiki's own build knows which files it reads.");
  }

  @TaskAction
  public final void execute() {
    try {
      run(new GoalLog(this::print, folder(), Path.of(start)));
    } catch (GoalLog.Failure e) {
      throw new VerificationException(String.valueOf(e.getMessage()));
    }
  }

  abstract void run(GoalLog log);

  Path folder() {
    return getDirectory().get().getAsFile().toPath();
  }

  private void print(GoalLog.Level level, String text) {
    switch (level) {
      case DEBUG -> getLogger().debug(text);
      case INFO -> getLogger().lifecycle(text);
      case WARNING -> getLogger().warn(text);
      case ERROR -> getLogger().error(text);
      case RESULT -> getLogger().quiet(text);
      case UNCHANGED -> setDidWork(false);
    }
  }
}
