package com.spawnite.wiki.internal.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.path.OutputPath;
import java.util.function.Supplier;

/** One file of the site. Its content is made when asked for, on any thread. */
public record SiteFile(OutputPath path, Supplier<byte[]> content) {
  public static SiteFile text(OutputPath path, Supplier<String> text) {
    return new SiteFile(path, () -> text.get().getBytes(UTF_8));
  }
}
