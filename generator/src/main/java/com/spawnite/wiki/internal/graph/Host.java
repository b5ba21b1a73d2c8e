package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.path.Digest;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the site of an old version takes from the current one.
 *
 * @param source the current game or engine, whose settings and theme hold for the whole site
 * @param label the old version's name
 * @param pictures the address of each of the current version's pictures by its content, so that
 *     equal ones are written once
 */
public record Host(
    Source source,
    String title,
    Nav nav,
    @Nullable OutputPath logo,
    String label,
    Map<String, OutputPath> pictures) {
  /** Returns the pictures that the current version publishes. */
  public static Map<String, OutputPath> picturesOf(Wiki current) {
    Map<String, OutputPath> pictures = new HashMap<>();
    current.assets().published().stream()
        .sorted(Comparator.comparing(Assets.Asset::url))
        .forEach(
            asset ->
                Stream.ofNullable(keyOf(asset))
                    .forEach(key -> pictures.putIfAbsent(key, asset.url())));
    return pictures;
  }

  /**
   * Returns null for a file that is no picture, or that cannot be read. A name's ending tells how a
   * picture is drawn.
   */
  static @Nullable String keyOf(Assets.Asset asset) {
    SourcePath file = new SourcePath(asset.url().value());
    byte[] bytes =
        !Media.isPicture(file)
            ? null
            : new Problems()
                .attempt(
                    asset.made() != null
                        ? asset.made()
                        : () -> asset.source().files().read(asset.path()));
    return bytes == null
        ? null
        : Digest.sha256(bytes).substring(0, 24) + file.fileName().replaceFirst("^[^.]*", "");
  }
}
