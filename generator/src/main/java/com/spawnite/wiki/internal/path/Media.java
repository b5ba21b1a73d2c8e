package com.spawnite.wiki.internal.path;

import java.util.Set;

/** The files that a browser shows or plays, by their extensions. */
public final class Media {
  public static final Set<String> PICTURES =
      Set.of("png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp", "ico", "apng");
  public static final Set<String> VIDEOS = Set.of("mp4", "webm", "ogv", "mov", "mkv");
  public static final Set<String> SOUNDS =
      Set.of("mp3", "wav", "ogg", "oga", "m4a", "flac", "opus", "aac");

  private Media() {}

  public static boolean isPicture(SourcePath file) {
    return PICTURES.contains(file.extension());
  }

  /** Tells whether a browser shows or plays the file by itself. */
  public static boolean isMedium(SourcePath file) {
    String ending = file.extension();
    return isPicture(file)
        || VIDEOS.contains(ending)
        || SOUNDS.contains(ending)
        || ending.matches("vtt|pdf");
  }
}
