package com.spawnite.wiki.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.api.internal.Addresses;
import com.spawnite.wiki.api.internal.Body;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarEntry;
import org.jspecify.annotations.Nullable;

/**
 * The files of one bundle, read where they lie. They are found from the manifest's address and not
 * by name, because every bundle on a class path has the same names.
 *
 * @param root the address of {@code dist/wiki/}
 */
record BundleFiles(String root) {
  static final String MANIFEST = "manifest.json";
  private static final String FOLDER = "dist/wiki/";

  /** Finds the bundles of a class path, and those of the module path. */
  static List<BundleFiles> visibleTo(ClassLoader loader) throws IOException {
    Map<String, BundleFiles> found = new LinkedHashMap<>();
    List<String> manifests = new ArrayList<>();
    for (URL url : Collections.list(loader.getResources(FOLDER + MANIFEST))) {
      manifests.add(url.toString());
    }
    for (Module module : ModuleLayer.boot().modules()) {
      if (delegatesTo(loader, module.getClassLoader())) {
        manifestIn(module).ifPresent(manifests::add);
      }
    }
    for (String manifest : manifests) {
      // A module's reader writes file:/// where its class loader writes file:/.
      found.putIfAbsent(manifest.replace("file:///", "file:/"), beside(manifest));
    }
    return List.copyOf(found.values());
  }

  /** Returns where the bundle is, or would be, in the jar, folder or module that holds a class. */
  static Optional<BundleFiles> shippedWith(Class<?> member) throws IOException {
    if (member.getModule().isNamed()) {
      return manifestIn(member.getModule()).map(BundleFiles::beside);
    }
    String name = member.getName();
    URL classFile = member.getResource("/" + name.replace('.', '/') + ".class");
    if (classFile == null) {
      return Optional.empty();
    }
    String root = classFile.toString();
    for (int depth = name.split("\\.").length; depth > 0; depth--) {
      root = root.substring(0, root.lastIndexOf('/'));
    }
    BundleFiles files = new BundleFiles(root + "/" + FOLDER);
    return files.read(MANIFEST).map(manifest -> files);
  }

  private static boolean delegatesTo(ClassLoader loader, @Nullable ClassLoader other) {
    for (ClassLoader next = loader; next != null; next = next.getParent()) {
      if (next.equals(other)) {
        return true;
      }
    }
    return false;
  }

  /** Asks the module's reader, since class loaders hide the resources of a closed package. */
  private static Optional<String> manifestIn(Module module) throws IOException {
    ModuleLayer layer = module.getLayer();
    Optional<ResolvedModule> resolved =
        layer == null ? Optional.empty() : layer.configuration().findModule(module.getName());
    if (resolved.isEmpty()) {
      return Optional.empty();
    }
    try (ModuleReader reader = resolved.get().reference().open()) {
      return reader.find(FOLDER + MANIFEST).map(URI::toString);
    }
  }

  private static BundleFiles beside(String manifest) {
    return new BundleFiles(manifest.substring(0, manifest.length() - MANIFEST.length()));
  }

  Optional<byte[]> read(String path) throws IOException {
    Optional<Body> body = body(path);
    return body.isEmpty() ? Optional.empty() : Optional.of(body.get().bytes());
  }

  /** Finds a file. A folder, and whatever lies outside the bundle, is no file. */
  Optional<Body> body(String path) throws IOException {
    if (path.isEmpty() || path.endsWith("/") || !Addresses.staysInside(path)) {
      return Optional.empty();
    }
    return root.startsWith("file:") ? inFolder(path) : inArchive(path);
  }

  private Optional<Body> inFolder(String path) throws IOException {
    // Under an ASCII locale, only a URI can name every file.
    Path folder = Path.of(URI.create(root.replace(" ", "%20")));
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    Path file;
    try {
      file = Path.of(URI.create(folder.toUri() + Addresses.encode(path)));
    } catch (IllegalArgumentException noSuchName) {
      return Optional.empty();
    }
    return Files.isRegularFile(file) && file.toRealPath().startsWith(folder.toRealPath())
        ? Optional.of(Body.of(file, Files.getLastModifiedTime(file).toMillis()))
        : Optional.empty();
  }

  private Optional<Body> inArchive(String path) throws IOException {
    URLConnection connection = connect(path);
    try (InputStream closesTheJar = connection.getInputStream()) {
      JarEntry entry = connection instanceof JarURLConnection jar ? jar.getJarEntry() : null;
      if (entry != null && entry.isDirectory()) {
        return Optional.empty();
      }
      long size = connection.getContentLengthLong();
      long version = entry == null ? 0 : entry.getCrc();
      return Optional.of(Body.of(size, version, () -> connect(path).getInputStream()));
    } catch (IOException e) {
      // A run-time image has no exception of its own for a missing file.
      if (e instanceof FileNotFoundException || root.startsWith("jrt:")) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private URLConnection connect(String path) throws IOException {
    URLConnection connection = new URL(root + Addresses.encode(path)).openConnection();
    // A cached jar stays open for as long as the JVM runs.
    connection.setUseCaches(false);
    return connection;
  }

  /** Reads a file that every bundle has. */
  String text(String path) throws IOException {
    return decode(read(path).orElseThrow(() -> new IOException(root + path + " is missing")));
  }

  /** Pages are bundled byte for byte, so they are in whatever their author's editor wrote. */
  private static String decode(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    if (mark == 0xfeff || mark == 0xfffe) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
