package com.spawnite.wiki.api;

import com.spawnite.wiki.api.internal.JsonReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A bundle's {@code manifest.json}. Fields that it does not know are ignored. */
record BundleManifest(BundleFiles files, Map<?, ?> fields) {
  private static final int NEWEST_FORMAT = 1;

  static BundleManifest read(BundleFiles files) throws IOException {
    String json = files.text(BundleFiles.MANIFEST);
    try {
      return new BundleManifest(files, object(JsonReader.read(json)));
    } catch (IOException e) {
      throw new IOException(
          files.root() + BundleFiles.MANIFEST + " cannot be read: " + e.getMessage(), e);
    }
  }

  /** Refuses a manifest that this version cannot be sure to understand. */
  void requireKnownFormat() throws IOException {
    int format = number(fields, "formatVersion");
    if (format < 1) {
      throw new IOException(files.root() + BundleFiles.MANIFEST + " has no formatVersion");
    }
    if (format > NEWEST_FORMAT) {
      String generator = text("generator");
      throw new IOException(
          ("the wiki bundle at " + files.root() + " has format version " + format)
              + (", and this library reads up to " + NEWEST_FORMAT)
              + "; upgrade spawnite-wiki-api"
              + (generator.isEmpty() ? "" : " to " + generator + " or later"));
    }
  }

  /** Returns a field's text, which is empty where there is none. */
  String text(String key) {
    return text(fields, key);
  }

  List<?> dependencies() {
    return list(fields, "dependencies");
  }

  List<WikiBundle.Page> pages() {
    return list(fields, "pages").stream().map(page -> page(object(page))).toList();
  }

  private static WikiBundle.Page page(Map<?, ?> it) {
    List<WikiBundle.Section> sections =
        list(it, "sections").stream().map(section -> section(object(section))).toList();
    return new WikiBundle.Page(
        text(it, "source"), text(it, "url"), text(it, "title"), text(it, "route"), sections);
  }

  private static WikiBundle.Section section(Map<?, ?> it) {
    return new WikiBundle.Section(
        text(it, "anchor"), number(it, "level"), text(it, "title"), number(it, "line"));
  }

  private static Map<?, ?> object(@Nullable Object value) {
    return value instanceof Map<?, ?> map ? map : Map.of();
  }

  private static List<?> list(Map<?, ?> object, String key) {
    return object.get(key) instanceof List<?> list ? list : List.of();
  }

  private static String text(Map<?, ?> object, String key) {
    return object.get(key) instanceof String text ? text : "";
  }

  private static int number(Map<?, ?> object, String key) {
    return object.get(key) instanceof Number number ? number.intValue() : 0;
  }
}
