package com.spawnite.wiki.testing;

import java.nio.file.Path;

/** Paths inside this project's checkout. */
public final class Repository {
  private Repository() {}

  public static Path path(String relative) {
    return Path.of(System.getProperty("repository.root", ".."))
        .resolve(relative)
        .toAbsolutePath()
        .normalize();
  }
}
