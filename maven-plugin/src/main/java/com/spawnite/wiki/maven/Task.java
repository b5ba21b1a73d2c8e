package com.spawnite.wiki.maven;

import com.spawnite.wiki.request.WikiRequest;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The work of a goal that writes no site. It uses none of Maven, so a toolchain can run it. */
interface Task extends Serializable {
  /** Returns why the goal fails, or null. */
  @Nullable String run(WikiRequest request, GoalLog log);
}
