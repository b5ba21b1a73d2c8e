package com.spawnite.wiki.internal.graph.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.place.SitePaths;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of a game or an engine that pages and entries point at. */
public record SourceFiles(PageIndex pages, Wiki wiki) {

  private static final Pattern WITH_LINE = Pattern.compile("(.+?)(?::|#L)(\\d+)(?::\\d+)?");

  Target.@Nullable File existing(Source source, SourcePath path) {
    // A link into a folder that builds fill would make two builds of the wiki differ.
    String top = path.names().isEmpty() ? "" : path.names().get(0);
    boolean isTransient = BuildFolders.TRANSIENT.contains(top) || top.equals(".spawnite");
    FileTree.Item item = isTransient ? null : source.files().find(path);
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

  /** Returns an entry's source, without checking that it exists, as bundles hold no sources. */
  Target.@Nullable File sourceOf(Source origin, String written) {
    Matcher line = WITH_LINE.matcher(written);
    String file = line.matches() ? line.group(1) : written;
    SourcePath path = isAbsolute(file) ? null : SourcePath.ROOT.resolve(file);
    return path == null
        ? null
        : new Target.File(origin, path, false, line.matches() ? "L" + line.group(2) : null);
  }

  /** Has an image or a medium copied into the site. Returns null where the path is no such file. */
  @Nullable OutputPath copyMedia(Source source, SourcePath path) {
    OutputPath known = pages.asset(source, path);
    if (known != null || !Media.isMedium(path) || !source.files().isFile(path)) {
      return known;
    }
    return copy(SitePaths.media(source, path), source, path, null);
  }

  /**
   * Has a file copied to a path under the site's root, and returns where this language finds it.
   */
  OutputPath copy(
      OutputPath to, Source source, SourcePath path, @Nullable Supplier<byte[]> sprite) {
    OutputPath url = wiki.assets().addressOf(new Assets.Asset(to, source, path, sprite));
    wiki.assets().offer(new Assets.Asset(url, source, path, sprite));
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

  /** Returns why a file that was found cannot be published for a link or as a picture, or null. */
  @Nullable Refusal refusal(@Nullable Target target) {
    Assets.Asset asset =
        target instanceof Target.Asset file ? wiki.assets().find(file.url()) : null;
    if (asset == null || wiki.assets().isPublished(asset.url())) {
      return null;
    }
    if (wiki.assets().isWithheld(asset.url())) {
      return new Refusal(
          "is not published, since it is excluded or holds data that the wiki hides",
          "name another file, or publish all of this one with copy in wiki.yml");
    }
    if (asset.path().extension().matches("html?")) {
      return htmlRefusal(asset.source(), asset.path());
    }
    FileTree.Item item = asset.made() == null ? asset.source().files().find(asset.path()) : null;
    if (item == null || item.size() >= 1024 || item.size() <= 100) {
      return null;
    }
    String text = new String(asset.source().files().read(item.path()), UTF_8);
    return text.startsWith("version https://git-lfs")
        ? new Refusal("is only a Git LFS pointer", "run git lfs pull")
        : null;
  }

  /** A web page needs the files around it, which only its author knows. */
  static Refusal htmlRefusal(Source source, SourcePath file) {
    SourcePath top =
        Stream.concat(PathLookup.publicFolders(source).stream(), Stream.of(source.pagesFolder()))
            .filter(file::isUnder)
            .findFirst()
            .orElse(SourcePath.ROOT);
    SourcePath from = file.parent().equals(top) ? file : file.parent();
    String to =
        (top.equals(source.pagesFolder()) ? SiteLayout.ASSETS + "/" : "") + from.within(top);
    return new Refusal(
        "is a web page, which is published only where copy names it",
        "add this line to wiki.yml: copy: { " + from + ": " + to + " }");
  }

  record Refusal(String why, String hint) {}
}
