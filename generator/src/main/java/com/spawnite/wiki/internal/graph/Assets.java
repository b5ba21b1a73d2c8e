package com.spawnite.wiki.internal.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.PicturePath;
import com.spawnite.wiki.internal.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files of a game and its engines that a site could hold. It holds one only once something uses
 * it. Safe to use from several threads.
 */
public final class Assets {
  private static final Pattern ADDRESS = Pattern.compile("(?<=[\"'(=])[^\"'()<>?#\\n]++");
  private static final int LARGEST_SEARCHED = 4 << 20;

  private final Map<OutputPath, Asset> offered = new ConcurrentHashMap<>();
  private final Map<OutputPath, Asset> published = new ConcurrentHashMap<>();
  private final SiteLanguages languages;
  private final @Nullable Host host;
  private final Set<String> withheld;

  /**
   * A file that is copied as it is.
   *
   * @param made its content where that is not its file's, such as a sprite that is cut from a sheet
   */
  public record Asset(
      OutputPath url, Source source, SourcePath path, @Nullable Supplier<byte[]> made) {
    public Asset(OutputPath url, Source source, SourcePath path) {
      this(url, source, path, null);
    }
  }

  Assets(SiteLanguages languages, @Nullable Host host, Set<String> withheld) {
    this.host = host;
    this.languages = languages;
    this.withheld = withheld;
  }

  /**
   * Returns where this language finds a file that belongs at a path under its version's root. An
   * old version's picture is named by its content, since an equal one may have a hidden name.
   */
  public OutputPath addressOf(Asset file) {
    String key = host == null || withholds(file) ? null : Host.keyOf(file);
    return host == null || key == null
        ? languages.shared(file.url())
        : languages.atRoot(
            host.pictures().getOrDefault(key, new OutputPath(SiteLayout.MEDIA + "/" + key)));
  }

  public void offer(Asset asset) {
    offered.putIfAbsent(asset.url(), asset);
  }

  /** Publishes a file that needs no use: one that {@code copy} names, or a manual's Markdown. */
  public void publish(Asset asset) {
    published.put(asset.url(), asset);
  }

  public @Nullable Asset find(OutputPath url) {
    return offered.get(url);
  }

  public boolean isPublished(OutputPath url) {
    return published.containsKey(url);
  }

  /** Tells whether no use can publish a file, because it is excluded or holds hidden data. */
  public boolean isWithheld(OutputPath url) {
    Asset asset = offered.get(url);
    return asset != null && !isPublished(url) && withholds(asset);
  }

  private boolean withholds(Asset asset) {
    SourcePath file = new SourcePath(PicturePath.of(asset.path().value()).file());
    return asset.source().excludes(file) || withheld.contains(asset.source().files().label(file));
  }

  /**
   * Publishes the file that a target is, if it is one, and what a style sheet or a drawing needs.
   */
  public void use(@Nullable Target target) {
    Asset asset = target instanceof Target.Asset file ? offered.get(file.url()) : null;
    if (asset == null
        || isWithheld(asset.url())
        || published.putIfAbsent(asset.url(), asset) != null) {
      return;
    }
    FileTree files = asset.source().files();
    FileTree.Item item =
        asset.path().extension().matches("css|svg") ? files.find(asset.path()) : null;
    if (item != null && item.size() < LARGEST_SEARCHED) {
      SourcePath folder = new SourcePath(languages.fromRoot(asset.url()).value()).parent();
      useNamedIn(new String(files.read(asset.path()), UTF_8), folder);
    }
  }

  /**
   * Publishes the files whose addresses stand in HTML or CSS that is in this folder of the site.
   */
  public void useNamedIn(String text, SourcePath folder) {
    String code = text.replaceAll("(?s)/\\*.*?(\\*/|\\z)|<!--.*?(-->|\\z)", "");
    for (Matcher address = ADDRESS.matcher(code); address.find(); ) {
      // A srcset holds several addresses, and a quoted one may hold spaces.
      List<String> readings = new ArrayList<>(List.of(address.group().split("[\\s,]+")));
      readings.add(0, address.group());
      for (String written : readings) {
        String path = Percent.decode(written.strip());
        int assets = path.indexOf(SiteLayout.ASSETS + "/");
        SourcePath file =
            assets >= 0 && !path.contains("//")
                ? SourcePath.ROOT.resolve(path.substring(assets))
                : folder.resolve(path);
        if (file != null) {
          use(new Target.Asset(languages.shared(new OutputPath(file.value())), null));
        }
      }
    }
  }

  public List<Asset> offered() {
    return sorted(offered);
  }

  public List<Asset> published() {
    return sorted(published);
  }

  private static List<Asset> sorted(Map<OutputPath, Asset> assets) {
    return assets.values().stream().sorted(Comparator.comparing(Asset::url)).toList();
  }
}
