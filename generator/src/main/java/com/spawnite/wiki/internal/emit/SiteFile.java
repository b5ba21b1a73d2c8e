package com.spawnite.wiki.internal.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.function.Supplier;

/** One file of the site. Its content is made when asked for, on any thread. */
public final class SiteFile {
  private final OutputPath path;
  private final Supplier<Body> content;

  public SiteFile(OutputPath path, Supplier<byte[]> bytes) {
    this.path = path;
    this.content = () -> Body.of(bytes.get());
  }

  /** Makes the copy of a source's file, which is streamed. */
  SiteFile(OutputPath path, FileTree source, SourcePath file) {
    this.path = path;
    this.content = () -> source.body(file);
  }

  private SiteFile(OutputPath path, SiteFile same) {
    this.path = path;
    this.content = same.content;
  }

  /** Returns the same content at another path. */
  public SiteFile at(OutputPath other) {
    return other.equals(path) ? this : new SiteFile(other, this);
  }

  public static SiteFile text(OutputPath path, Supplier<String> text) {
    return new SiteFile(path, () -> text.get().getBytes(UTF_8));
  }

  public OutputPath path() {
    return path;
  }

  public Body content() {
    return content.get();
  }
}
