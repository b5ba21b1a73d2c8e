package com.spawnite.wiki.tests.site;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each test from disk, and again from a sub-path of a static host. */
@ParameterizedClass(name = "over HTTP: {0}")
@ValueSource(booleans = {false, true})
abstract class ReadingOnEachHost extends Reading {
  @Parameter boolean overHttp;

  @Override
  final String publish(Path folder) {
    try {
      return overHttp ? tabs.serve(folder) : super.publish(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
