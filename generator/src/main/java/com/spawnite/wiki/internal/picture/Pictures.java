package com.spawnite.wiki.internal.picture;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.source.DataFolder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses the picture of each record of one kind: the first candidate that exists. */
public final class Pictures {
  private final DataFolder folder;
  private final DataNode setting;
  private final PictureGlobs globs;
  private @Nullable String firstMiss;
  private boolean foundAny;
  private final Map<SourcePath, Map<String, String>> atlases = new HashMap<>();

  /** Takes the kind's {@code fields.image}. */
  public Pictures(DataFolder folder, DataNode setting) {
    this.folder = folder;
    this.setting = setting;
    this.globs = new PictureGlobs(folder);
  }

  /**
   * Returns the picture's path from the game's folder, with its {@code #xywh}. A list may find
   * nothing, but a single path is returned even so, to be reported later.
   */
  public @Nullable String first(List<String> candidates, SourcePath dataFile) {
    for (String candidate : candidates) {
      String found = find(PicturePath.of(candidate), dataFile);
      if (found != null) {
        foundAny = true;
        return found;
      }
    }
    if (candidates.size() == 1 && !setting.isList()) {
      return PicturePath.of(candidates.get(0)).toString();
    }
    if (firstMiss == null && !candidates.isEmpty()) {
      firstMiss = candidates.get(0);
    }
    return null;
  }

  /** Reports a list that gave no record a picture, since its paths must be wrong. */
  public void reportIfNoneFound() {
    if (!foundAny && firstMiss != null) {
      setting.report(
          Code.MISSING_IMAGE,
          "none of these pictures is there for any record; the first is " + firstMiss,
          "give the paths from the game's folder, or from the data file's");
    }
  }

  private @Nullable String find(PicturePath candidate, SourcePath dataFile) {
    if (candidate.isOnTheWeb()) {
      return candidate.toString();
    }
    String[] inAtlas = candidate.file().split("(?<=\\.atlas)#", 2);
    String written = inAtlas[0];
    for (SourcePath base : List.of(SourcePath.ROOT, dataFile.parent())) {
      SourcePath path = written.contains(":") ? null : base.resolve(written);
      SourcePath file = path != null && written.contains("*") ? globs.find(path) : path;
      if (file != null && folder.source().files().isFile(file)) {
        return inAtlas.length == 1
            ? file + candidate.region()
            : atlases.computeIfAbsent(file, key -> Atlas.regions(folder, key)).get(inAtlas[1]);
      }
    }
    return null;
  }
}
