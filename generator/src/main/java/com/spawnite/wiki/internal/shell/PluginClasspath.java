package com.spawnite.wiki.internal.shell;

import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;

/** Finds the jars and folders that this plugin runs from. */
final class PluginClasspath {
  private PluginClasspath() {}

  /** Returns the entries that are local files. If one is missing, a forked JVM fails at once. */
  static List<Path> find() {
    List<URL> urls = new ArrayList<>();
    if (PluginClasspath.class.getClassLoader() instanceof URLClassLoader realm) {
      urls.addAll(List.of(realm.getURLs()));
    }
    // Pebble logs through SLF4J, which a build tool lends to a plugin in place of the plugin's own.
    CodeSource logging = Logger.class.getProtectionDomain().getCodeSource();
    if (logging != null) {
      urls.add(logging.getLocation());
    }
    List<Path> paths = new ArrayList<>();
    for (URL url : urls) {
      try {
        if (url.getProtocol().equals("file")) {
          paths.add(Path.of(url.toURI()));
        }
      } catch (URISyntaxException unescaped) {
        paths.add(Path.of(url.getPath()));
      }
    }
    return paths;
  }
}
