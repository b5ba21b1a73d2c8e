package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises the failure to load a class that was compiled for a newer Java. */
public final class NewerJava {
  private static final Pattern REFUSAL = Pattern.compile("(\\S+) .*?class file version (\\d+)\\.");

  /** Java 17 writes class files of version 61. */
  private static final int CLASS_VERSION_OFFSET = 44;

  /** A chain of causes may contain a cycle, so only this many are followed. */
  private static final int MOST_CAUSES = 20;

  private NewerJava() {}

  /** Returns the error that names the Java needed, or null for a failure with another cause. */
  public static @Nullable Problem behind(Throwable failure, Place place) {
    Matcher refusal =
        REFUSAL.matcher(
            Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .filter(UnsupportedClassVersionError.class::isInstance)
                .map(error -> String.valueOf(error.getMessage()))
                .findFirst()
                .orElse(""));
    if (!refusal.lookingAt()) {
      return null;
    }
    int needed = Integer.parseInt(refusal.group(2)) - CLASS_VERSION_OFFSET;
    int running = Runtime.version().feature();
    return needed <= running
        ? null
        : Code.NEWER_JAVA.at(
            place,
            "the Java kinds need Java %s, for which %s was compiled, but this is Java %s"
                .formatted(needed, refusal.group(1).replace('/', '.'), running),
            "set JAVA_HOME to a JDK %s or later, or give the module a Maven toolchain and run `mvn compile spawnite:wiki`"
                .formatted(needed));
  }
}
