package com.spawnite.wiki.internal.path;

import org.jspecify.annotations.Nullable;

/**
 * An address from a site's root, as registries and pages write it: {@code /engine/world/#systems}.
 *
 * @param path the decoded path, without the slashes at its ends: {@code engine/world}
 */
public record Route(String path, @Nullable String anchor) {
  public static Route parse(String written) {
    int hash = written.indexOf('#');
    boolean hasAnchor = hash >= 0 && hash < written.length() - 1;
    String anchor = hasAnchor ? Percent.decode(written.substring(hash + 1)) : null;
    String path = hash < 0 ? written : written.substring(0, hash);
    int query = path.indexOf('?');
    SourcePath normal =
        SourcePath.ROOT.resolve(Percent.decode(query < 0 ? path : path.substring(0, query)));
    return new Route(normal == null ? path : normal.value(), anchor);
  }

  public Route withoutAnchor() {
    return new Route(path, null);
  }

  @Override
  public String toString() {
    return (path.isEmpty() ? "/" : "/" + path + "/") + (anchor == null ? "" : "#" + anchor);
  }
}
