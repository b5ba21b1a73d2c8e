package com.spawnite.wiki.api.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import java.util.zip.CRC32;

/**
 * The content of a file, which need not fit in memory and can be read any number of times.
 *
 * @param version changes whenever the content may have
 */
public record Body(long size, LongSupplier version, Opener opener) {
  private static final int LARGEST_HELD = 1 << 20;

  /** Opens the content at its start. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  public static Body of(byte[] bytes) {
    return new Body(bytes.length, () -> checksum(bytes), () -> new ByteArrayInputStream(bytes));
  }

  /**
   * Returns a file's content. A small file is read at once, so that a later save cannot tear it.
   *
   * @param size negative where it is not known
   */
  public static Body of(long size, long version, Opener opener) throws IOException {
    Body body = new Body(size, () -> version, opener);
    return size > LARGEST_HELD ? body : of(body.bytes());
  }

  public static Body of(Path file, long version) throws IOException {
    return of(Files.size(file), version, () -> Files.newInputStream(file));
  }

  public InputStream open() throws IOException {
    return opener.open();
  }

  public byte[] bytes() throws IOException {
    try (InputStream in = open()) {
      return in.readAllBytes();
    }
  }

  private static long checksum(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return checksum.getValue();
  }
}
