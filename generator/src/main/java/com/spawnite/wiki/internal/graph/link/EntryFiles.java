package com.spawnite.wiki.internal.graph.link;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Host;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.PictureLooks;
import com.spawnite.wiki.internal.picture.PicturePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The pictures of the entries and the kinds, the entries' source files, and the site's logo. */
public record EntryFiles(
    Map<Node, Target> pictures, Map<EntryNode, Target.File> sources, @Nullable OutputPath logo) {

  public static EntryFiles find(
      Wiki wiki, SourceFiles files, PictureLooks looks, Problems problems) {
    PictureFiles finder = new PictureFiles(files, looks);
    Map<Node, Target> pictures = new ConcurrentHashMap<>();
    Map<EntryNode, Target.File> sources = new HashMap<>();
    List<EntryNode> pictured = new ArrayList<>();
    for (EntryNode entry : wiki.entries()) {
      String source = entry.entry().source();
      Target.File file = source == null ? null : files.sourceOf(entry.origin().source(), source);
      if (file != null) {
        sources.put(entry, file);
      }
      if (!Objects.toString(entry.entry().image(), "").isBlank()) {
        pictured.add(entry);
      }
    }
    List<PictureFiles.Found> found = Parallel.map(pictured, finder::of);
    for (int i = 0; i < found.size(); i++) {
      EntryNode entry = pictured.get(i);
      PictureFiles.Found picture = found.get(i);
      if (picture.target() != null) {
        pictures.put(entry, picture.target());
      } else if (entry.origin().source().equals(wiki.primary())) {
        // One pattern in wiki.yml can name a whole kind's pictures, so like faults are grouped.
        SourcePath path = new SourcePath(PicturePath.of(picture.written()).file());
        problems.add(
            picture.problem("the picture of " + entry.id(), entry.origin().place()),
            List.of(entry.id().kind(), path.parent(), path.extension(), picture.hint()));
      }
    }

    Place settings = SettingsReader.place(wiki.primary().files());
    for (KindNode kind : wiki.kinds()) {
      String image = kind.info().image();
      // Any source may have described the kind. The last that has the file wins.
      for (Source source : image == null ? List.<Source>of() : wiki.sources()) {
        PictureFiles.Found picture = finder.find(source, requireNonNull(image), settings);
        if (picture.target() != null) {
          pictures.put(kind, picture.target());
        } else if (source.equals(wiki.primary()) && !pictures.containsKey(kind)) {
          problems.add(picture.problem("the picture of the kind " + kind.name(), settings));
        }
      }
    }

    Host host = wiki.host();
    if (host != null) {
      return new EntryFiles(
          pictures, sources, host.logo() == null ? null : wiki.languages().atRoot(host.logo()));
    }
    SourcePath logo = wiki.settings().logo();
    OutputPath copy = logo == null ? null : files.copyMedia(wiki.primary(), logo);
    if (copy != null && files.refusal(new Target.Asset(copy, null)) != null) {
      copy = null;
    }
    if (logo != null && copy == null) {
      problems.add(PictureFiles.missing(logo.value()).problem("the logo", settings));
    }
    return new EntryFiles(pictures, sources, copy);
  }
}
