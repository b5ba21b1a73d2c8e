package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.List;

/** Finds each entry's picture and source file, and the logo. */
record EntryFiles(Wiki wiki, SourceFiles files, Problems problems) {
  void resolve() {
    for (EntryNode entry : wiki.entries()) {
      Source origin = entry.listed().origin();
      String source = entry.entry().source();
      String image = entry.entry().image();
      entry.sourceFile = source == null ? null : files.sourceOf(origin, source);
      if (image != null && !image.isBlank()) {
        entry.image = files.picture(origin, image, entry.listed().place());
        if (entry.image == null && origin.equals(wiki.primary())) {
          // One pattern in wiki.yml gives a whole kind its pictures.
          SourcePath path = new SourcePath(image);
          problems.add(
              missing("the picture of " + entry.id(), image, entry.listed().place()),
              List.of(entry.id().kind(), path.parent(), path.extension()));
        }
      }
    }
    SourcePath logo = wiki.settings().logo();
    if (logo != null) {
      wiki.logo = files.copyMedia(wiki.primary(), logo);
      if (wiki.logo == null) {
        FileTree game = wiki.primary().files();
        problems.add(missing("the logo", logo.value(), game.place(SettingsReader.file(game))));
      }
    }
  }

  private static Problem missing(String what, String written, Place place) {
    SourcePath path = new SourcePath(written);
    // Games keep their art as DDS or TGA, where the file is there and its path is right.
    boolean isShowable = path.extension().isEmpty() || SourceFiles.isPicture(path);
    return Code.MISSING_IMAGE.at(
        place,
        what
            + ", "
            + written
            + (isShowable ? ", is not there" : ", is in no format that browsers show"),
        isShowable
            ? "give the path of an image from the game's folder"
            : "export it as PNG, WebP or SVG, and give that file's path");
  }
}
