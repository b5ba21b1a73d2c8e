package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The picture and the source file of each entry that has one, and the site's logo. */
public record EntryFiles(
    Map<EntryNode, Target> pictures,
    Map<EntryNode, Target.File> sources,
    @Nullable OutputPath logo) {
  public static EntryFiles find(Wiki wiki, SourceFiles files, Problems problems) {
    Map<EntryNode, Target> pictures = new HashMap<>();
    Map<EntryNode, Target.File> sources = new HashMap<>();
    for (EntryNode entry : wiki.entries()) {
      Source origin = entry.listed().origin();
      Place place = entry.listed().place();
      String source = entry.entry().source();
      Target.File file = source == null ? null : files.sourceOf(origin, source);
      if (file != null) {
        sources.put(entry, file);
      }
      String image = entry.entry().image();
      if (image == null || image.isBlank()) {
        continue;
      }
      Target picture = files.picture(origin, image, place);
      if (picture != null) {
        pictures.put(entry, picture);
      } else if (origin.equals(wiki.primary())) {
        // One pattern in wiki.yml can name a whole kind's pictures, so like faults are grouped.
        SourcePath path = new SourcePath(image);
        problems.add(
            missing("the picture of " + entry.id(), image, place),
            List.of(entry.id().kind(), path.parent(), path.extension()));
      }
    }
    SourcePath logo = wiki.settings().logo();
    OutputPath copy = logo == null ? null : files.copyMedia(wiki.primary(), logo);
    if (logo != null && copy == null) {
      FileTree game = wiki.primary().files();
      problems.add(missing("the logo", logo.value(), game.place(SettingsReader.file(game))));
    }
    return new EntryFiles(pictures, sources, copy);
  }

  private static Problem missing(String what, String written, Place place) {
    SourcePath path = new SourcePath(written);
    // Games often keep art as DDS or TGA. The path may then be right, and the format wrong.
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
