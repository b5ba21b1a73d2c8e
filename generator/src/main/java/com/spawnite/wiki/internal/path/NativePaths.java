package com.spawnite.wiki.internal.path;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

/**
 * Moves between our paths and the file system's. Under an ASCII locale the JDK can neither print
 * nor parse other names, but URIs carry their bytes both ways.
 */
public final class NativePaths {
  private NativePaths() {}

  public static Path resolve(Path folder, String relative) {
    if (isAscii(relative)) {
      return folder.resolve(relative);
    }
    String base = folder.toUri().toASCIIString();
    return Path.of(
        URI.create(base + (base.endsWith("/") ? "" : "/") + Percent.encodePath(relative)));
  }

  public static String fileName(Path file) {
    String name = String.valueOf(file.getFileName());
    if (isAscii(name)) {
      return name;
    }
    String path = Percent.decode(file.toUri().getRawPath()).replaceFirst("/$", "");
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns the path with its symbolic links followed, as far as it exists. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    try {
      return absolute.toRealPath();
    } catch (IOException missing) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
    }
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7f) {
        return false;
      }
    }
    return true;
  }
}
