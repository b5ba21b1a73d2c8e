package com.spawnite.wiki.internal.preset.minecraft;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.Bitmaps;
import java.awt.image.BufferedImage;
import java.lang.ref.SoftReference;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Decodes each texture once for all the models that use it, as far as memory allows. */
final class Textures {
  private static final int LARGEST = 8192;

  private final FileTree files;
  private final Map<SourcePath, SoftReference<Texture>> decoded = new ConcurrentHashMap<>();

  /** An animation's frames stand under one another, and the height is that of the first. */
  record Texture(int width, int height, IntBuffer texels) {}

  Textures(FileTree files) {
    this.files = files;
  }

  /** Returns null for a file that is no picture, or is too large. */
  @Nullable Texture of(SourcePath file) {
    SoftReference<Texture> kept = decoded.get(file);
    Texture texture = kept == null ? null : kept.get();
    BufferedImage image = texture == null ? Bitmaps.decode(files.read(file), LARGEST) : null;
    if (image != null) {
      int width = image.getWidth();
      texture =
          new Texture(
              width, Math.min(width, image.getHeight()), IntBuffer.wrap(Bitmaps.pixelsOf(image)));
      decoded.put(file, new SoftReference<>(texture));
    }
    return texture;
  }
}
