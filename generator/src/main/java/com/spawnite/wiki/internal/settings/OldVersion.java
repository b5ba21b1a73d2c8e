package com.spawnite.wiki.internal.settings;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line under {@code versions}.
 *
 * @param from a path or Maven coordinates; null where the version is only a folder of pages
 * @param hasSite false where it counts only for the history
 */
public record OldVersion(
    String label, @Nullable String from, @Nullable SourcePath pages, boolean hasSite, Place place) {
  private static final Pattern COORDINATES = Pattern.compile("[\\w.-]{2,}(:[\\w.+-]+){2,4}");

  static List<OldVersion> read(DataNode setting) {
    List<OldVersion> all = new ArrayList<>();
    for (DataNode line : setting.fields()) {
      DataNode keys = line.isObject() ? line : line.with(null);
      keys.allowOnly(List.of("from", "pages", "site"));
      String from = (line.isObject() ? line.get("from") : line).text();
      SourcePath pages = SettingsReader.path(keys.get("pages"));
      if (!line.key().matches("[\\w][\\w.+-]*")
          || !SafeNames.isPortable(line.key())
          || all.stream().anyMatch(other -> other.label.equalsIgnoreCase(line.key()))) {
        line.report(
            Code.INVALID_SETTING,
            "\"" + line.key() + "\" cannot name a version's folder",
            "give each version its own name of letters, digits, dots and hyphens");
      } else if ((from == null) == (pages == null)) {
        line.report(
            Code.INVALID_SETTING,
            "the version " + line.key() + " needs either from or pages",
            "name its jar, its folder or its Maven coordinates");
      } else {
        all.add(new OldVersion(line.key(), from, pages, keys.get("site").flag(true), line.place()));
      }
    }
    return all;
  }

  /** Tells whether a version is named by Maven coordinates, and not by a path. */
  public static boolean isCoordinates(String text) {
    return COORDINATES.matcher(text).matches();
  }
}
