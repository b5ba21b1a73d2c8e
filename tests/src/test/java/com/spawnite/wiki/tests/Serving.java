package com.spawnite.wiki.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process that serves until the test ends it. */
final class Serving implements AutoCloseable {
  private final Process process;
  private final BufferedReader out;

  Serving(List<String> command) throws IOException {
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    out = process.inputReader(UTF_8);
  }

  /** Reads its output up to the next line that holds an address, and returns that address. */
  String address() throws IOException {
    StringBuilder read = new StringBuilder();
    for (String line = out.readLine(); line != null; line = out.readLine()) {
      Matcher address = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/").matcher(line);
      if (address.find()) {
        return address.group();
      }
      read.append(line).append('\n');
    }
    throw new AssertionError("It ended without an address:\n" + read);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
