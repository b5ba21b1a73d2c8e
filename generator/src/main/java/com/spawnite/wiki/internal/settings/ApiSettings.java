package com.spawnite.wiki.internal.settings;

import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The setting {@code api}.
 *
 * @param exclude patterns of qualified names, with a slash for each dot
 * @param links the address of another library's reference, by the start of its packages' names
 */
public record ApiSettings(List<Glob> exclude, Map<String, String> links) {
  /** Returns null where there is to be no reference. */
  static @Nullable ApiSettings of(DataNode setting) {
    if (!setting.isObject()) {
      return setting.flag(false) ? new ApiSettings(List.of(), Map.of()) : null;
    }
    setting.allowOnly(List.of("exclude", "links"));
    Map<String, String> links = new HashMap<>();
    for (DataNode link : setting.get("links").fields()) {
      String url = SettingsReader.url(link);
      if (url != null) {
        links.put(link.key(), url.replaceFirst("/?(index\\.html)?$", "/"));
      }
    }
    return new ApiSettings(
        setting.get("exclude").texts().stream()
            .map(name -> new Glob(name.replace('.', '/')))
            .toList(),
        links);
  }

  /** Tells whether {@code exclude} names a type, or a type or a package that holds it. */
  public boolean excludes(String qualifiedName) {
    SourcePath path = new SourcePath(qualifiedName.replace('.', '/'));
    return exclude.stream().anyMatch(glob -> glob.matchesOrHolds(path));
  }
}
