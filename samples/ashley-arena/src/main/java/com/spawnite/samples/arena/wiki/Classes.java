package com.spawnite.samples.arena.wiki;

import com.spawnite.samples.arena.game.About;
import com.spawnite.wiki.api.Entry;

/** What the class of a component or a system says about it. */
final class Classes {
  private Classes() {}

  /** Starts the entry of a component or a system, with its line and its source file. */
  static Entry.Builder entry(String kind, Object part) {
    About about = part.getClass().getAnnotation(About.class);
    return Entry.builder(kind, nameOf(part))
        .description(about == null ? null : about.value())
        .source(sourceOf(part.getClass()));
  }

  /** Returns {@code health} for a {@code Health}, and {@code chase} for a {@code ChaseSystem}. */
  static String nameOf(Object part) {
    String name = part.getClass().getSimpleName().replaceFirst("System$", "");
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  static String sourceOf(Class<?> type) {
    return "src/main/java/" + type.getNestHost().getName().replace('.', '/') + ".java";
  }
}
