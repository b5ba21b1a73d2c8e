package com.spawnite.wiki.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small bundles, as jars and as class folders. */
final class Bundles {
  static final String STATS =
      """
      ---
      title: Stats
      ---
      Numbers.

      ## The formula

      ```sh
      # not a heading
      ```

      ### Rounding

      Down.

      ## 回復量

      Last.
      """;

  private Bundles() {}

  static Map<String, byte[]> files(String name, String dependencies) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    String manifest =
        """
        {"formatVersion": 1, "generator": "0.1.0", "name": "%s", "version": "2.0", "bundle": true,
         "title": "A \\"big\\" \\u003cone>", "later": [null, -1.5e3, {}], "dependencies": [%s],
         "pages": [{"source": "engine/c++ stats.md", "url": "engine/stats.html", "title": "Stats",
           "route": "/engine/c++ stats/", "sections": [
             {"anchor": "the-formula", "level": 2, "title": "The formula", "line": 6},
             {"anchor": "rounding", "level": 3, "title": "Rounding", "line": 12},
             {"anchor": "回復量", "level": 2, "title": "回復量", "line": 16}]}]}
        """;
    files.put("manifest.json", manifest.formatted(name, dependencies).getBytes(UTF_8));
    files.put("wiki.json", ("{\"of\":\"" + name + "\"}").getBytes(UTF_8));
    files.put("index.html", ("home of " + name).getBytes(UTF_8));
    files.put("item/index.html", "items".getBytes(UTF_8));
    files.put("engine/stats.html", "0123456789".getBytes(UTF_8));
    files.put("engine/c++ stats.md", STATS.getBytes(UTF_8));
    return files;
  }

  /** Writes a jar where the path ends in {@code .jar}, else a class folder. */
  static Path write(Path target, Map<String, byte[]> files) throws IOException {
    Files.createDirectories(target.getParent());
    if (!target.toString().endsWith(".jar")) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path path = target.resolve("dist/wiki/" + file.getKey());
        Files.createDirectories(path.getParent());
        Files.write(path, file.getValue());
      }
      Files.writeString(target.resolve("dist/secret.txt"), "secret");
      return target;
    }
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(target))) {
      zip.putNextEntry(new ZipEntry("dist/secret.txt"));
      zip.putNextEntry(new ZipEntry("dist/wiki/item/"));
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry("dist/wiki/" + file.getKey()));
        zip.write(file.getValue());
      }
    }
    return target;
  }

  static List<WikiBundle> on(Path... classpath) throws IOException {
    URL[] urls = new URL[classpath.length];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classpath[i].toUri().toURL();
    }
    try (URLClassLoader loader = new URLClassLoader(urls, null)) {
      return WikiBundle.all(loader);
    }
  }
}
