package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.base.Code;
import com.spawnite.wiki.internal.base.Problems;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.read.FileTree;
import com.spawnite.wiki.internal.read.SettingsReader;
import com.spawnite.wiki.internal.read.Source;
import com.spawnite.wiki.problem.Place;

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
        if (entry.image == null && origin.equals(wiki.subject())) {
          reportMissing("the picture of " + entry.id(), image, entry.listed().place());
        }
      }
    }
    SourcePath logo = wiki.settings().logo();
    if (logo != null) {
      wiki.logo = files.copyMedia(wiki.subject(), logo);
      if (wiki.logo == null) {
        FileTree game = wiki.subject().files();
        reportMissing("the logo", logo.value(), game.place(SettingsReader.file(game)));
      }
    }
  }

  private void reportMissing(String what, String written, Place place) {
    SourcePath path = new SourcePath(written);
    // Games keep their art as DDS or TGA, where the file is there and its path is right.
    boolean isShowable = path.extension().isEmpty() || SourceFiles.isPicture(path);
    problems.add(
        Code.MISSING_IMAGE,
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
