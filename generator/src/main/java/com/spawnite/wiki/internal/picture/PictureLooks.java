package com.spawnite.wiki.internal.picture;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers each picture's look, since a build links once for each edition and each language, and a
 * preview for each save.
 */
public final class PictureLooks {
  private final Map<List<Object>, String> looks = new ConcurrentHashMap<>();

  public String of(Source source, SourcePath file, String format) {
    return looks.computeIfAbsent(
        Arrays.asList(source.files().label(file), source.files().find(file)),
        key -> Bitmaps.look(source.files().read(file), format));
  }
}
