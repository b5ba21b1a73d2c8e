package com.spawnite.wiki.internal.picture;

/**
 * A picture as data names it: a file, and the part of it that is meant.
 *
 * @param file without {@code res://}, with which an engine may start a path from the game's folder
 * @param region {@code #xywh=} and four numbers, {@code #cell=} and three, or nothing
 */
public record PicturePath(String file, String region) {
  public static PicturePath of(String written) {
    String path = written.strip().replaceFirst("^res://", "");
    int hash = Math.max(path.lastIndexOf("#xywh="), path.lastIndexOf("#cell="));
    return hash < 0
        ? new PicturePath(path, "")
        : new PicturePath(path.substring(0, hash), path.substring(hash));
  }

  public boolean isOnTheWeb() {
    return file.startsWith("https://") || file.startsWith("http://");
  }

  @Override
  public String toString() {
    return file + region;
  }
}
