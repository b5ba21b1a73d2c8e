package com.spawnite.wiki.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Prints a goal's result past Maven's log, so that {@code mvn -B -q} leaves it alone on standard
 * output.
 */
final class StandardOutput {
  private StandardOutput() {}

  /** Prints in UTF-8 whatever the locale, since scripts read it. */
  static void println(String text) {
    System.out.writeBytes((text + "\n").getBytes(UTF_8));
    System.out.flush();
  }
}
