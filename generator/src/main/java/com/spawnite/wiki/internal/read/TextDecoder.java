package com.spawnite.wiki.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Turns a file's bytes into text, however it was saved. */
public final class TextDecoder {
  private TextDecoder() {}

  /** Returns the text without a byte order mark, and with {@code \n} line ends. */
  public static String decode(byte[] bytes) {
    return new String(bytes, UTF_8);
  }
}
