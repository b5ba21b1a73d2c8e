package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of a game or an engine that pages and entries point at. */
final class SourceFiles {
  private static final Set<String> OTHER_MEDIA =
      Stream.of(Media.VIDEOS, Media.SOUNDS, Set.of("vtt", "pdf"))
          .flatMap(Set::stream)
          .collect(Collectors.toUnmodifiableSet());

  /** Folders that come and go with builds. Linking into them would make two builds differ. */
  private static final Set<String> TRANSIENT =
      Set.of("target", "node_modules", ".spawnite", ".git");

  private static final Pattern WITH_LINE = Pattern.compile("(.+?)(?::|#L)(\\d+)(?::\\d+)?");

  private final Wiki wiki;
  private final PageIndex pages;

  SourceFiles(Wiki wiki, PageIndex pages) {
    this.wiki = wiki;
    this.pages = pages;
  }

  static boolean isPicture(SourcePath path) {
    return Media.PICTURES.contains(path.extension());
  }

  static boolean isMedia(SourcePath path) {
    return isPicture(path) || OTHER_MEDIA.contains(path.extension());
  }

  Target.@Nullable File existing(Source source, SourcePath path) {
    List<String> names = path.names();
    FileTree.Item item =
        !names.isEmpty() && TRANSIENT.contains(names.get(0)) ? null : source.files().find(path);
    return item == null ? null : new Target.File(source, path, item.isFolder(), null);
  }

  /** Finds the file whose path a code span holds. */
  Target.@Nullable File namedInCode(Source source, String text) {
    if (!looksLikePath(text)) {
      return null;
    }
    SourcePath path = SourcePath.ROOT.resolve(text);
    return path == null || path.equals(SourcePath.ROOT) ? null : existing(source, path);
  }

  /** Returns an entry's source, which need not be at hand: a bundle holds none. */
  Target.@Nullable File sourceOf(Source origin, String written) {
    Matcher line = WITH_LINE.matcher(written);
    String file = line.matches() ? line.group(1) : written;
    SourcePath path = isAbsolute(file) ? null : SourcePath.ROOT.resolve(file);
    return path == null
        ? null
        : new Target.File(origin, path, false, line.matches() ? "L" + line.group(2) : null);
  }

  /** Finds an entry's picture: from the game's folder, else beside its data or among the assets. */
  @Nullable Target picture(Source origin, String written, Place data) {
    if (written.startsWith("https://") || written.startsWith("http://")) {
      return new Target.External(written);
    }
    String name = written.replaceFirst("^res://", "");
    for (SourcePath folder :
        List.of(
            SourcePath.ROOT,
            new SourcePath(data.file()).parent(),
            Content.WIKI,
            new SourcePath("public"))) {
      SourcePath path = SourcePath.ROOT.resolve(folder + "/" + name);
      OutputPath copy = path == null || !isPicture(path) ? null : copyMedia(origin, path);
      if (copy != null) {
        return new Target.Asset(copy, null);
      }
    }
    return null;
  }

  /** Has an image or a medium copied into the site. Returns null where the path is no such file. */
  @Nullable OutputPath copyMedia(Source source, SourcePath path) {
    OutputPath known = pages.asset(source, path);
    if (known != null || !isMedia(path) || !source.files().isFile(path)) {
      return known;
    }
    OutputPath url = SitePaths.media(source, path);
    wiki.assets.putIfAbsent(url, new Wiki.Asset(url, source, path));
    return url;
  }

  private static boolean isAbsolute(String path) {
    return path.startsWith("/") || path.startsWith("\\") || path.indexOf(':') >= 0;
  }

  private static boolean looksLikePath(String text) {
    return text.length() < 260
        && (text.indexOf('/') > 0 || text.indexOf('.') > 0)
        && !isAbsolute(text)
        && text.chars().noneMatch(c -> c < ' ' || "(){}<>*\"=;,".indexOf(c) >= 0);
  }
}
