package com.spawnite.wiki.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Our own files on the class path: the theme, the templates and the messages. */
public final class Resources {
  private static final String ROOT = "/com/spawnite/wiki/";

  private Resources() {}

  /** Reads a file such as {@code theme/styles/base.css}. */
  public static byte[] bytes(String path) {
    try (InputStream in = Resources.class.getResourceAsStream(ROOT + path)) {
      return Objects.requireNonNull(in, () -> path + " is not on the class path").readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(String path) {
    return new String(bytes(path), UTF_8).replace("\r\n", "\n");
  }

  /** Reads a file of {@code key = value} lines, in order. */
  public static Map<String, String> pairs(String path) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String line : text(path).split("\n")) {
      int equals = line.indexOf('=');
      if (equals > 0 && !line.startsWith("#")) {
        pairs.put(line.substring(0, equals).strip(), line.substring(equals + 1).strip());
      }
    }
    return pairs;
  }
}
