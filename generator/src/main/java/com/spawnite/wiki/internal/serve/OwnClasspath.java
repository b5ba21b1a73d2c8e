package com.spawnite.wiki.internal.serve;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** The jars and class folders that this JVM was started with. */
public final class OwnClasspath {
  private OwnClasspath() {}

  public static List<Path> entries() {
    Set<Path> entries = new LinkedHashSet<>();
    for (String property : List.of("java.class.path", "jdk.module.path")) {
      for (String entry : System.getProperty(property, "").split(File.pathSeparator)) {
        if (!entry.isEmpty()) {
          add(Path.of(entry).toAbsolutePath().normalize(), entries);
        }
      }
    }
    return List.copyOf(entries);
  }

  /** Under {@code java -jar}, a game's libraries are named only in its jar's manifest. */
  private static void add(Path entry, Set<Path> entries) {
    if (Files.isDirectory(entry)) {
      entries.add(entry);
      return;
    }
    try (JarFile jar = new JarFile(entry.toFile())) {
      Manifest manifest = jar.getManifest();
      String libraries =
          manifest == null
              ? null
              : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
      if (entries.add(entry) && libraries != null) {
        for (String library : libraries.strip().split("\\s+")) {
          add(Path.of(entry.toUri().resolve(library)), entries);
        }
      }
    } catch (IOException | IllegalArgumentException noJar) {
      // The JVM passes over such an entry too.
    }
  }
}
