package com.spawnite.wiki.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.internal.Body;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Place;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The wiki inside a jar, read in place. */
public final class JarTree implements FileTree {
  /** Where a jar or a class folder holds its bundle. */
  public static final String BUNDLE_FOLDER = "dist/wiki";

  private final Path file;
  private final ZipFile jar;
  private final String label;
  private final String prefix;
  private final TreeIndex items = new TreeIndex();
  private volatile boolean isClosed;

  private JarTree(Path file, ZipFile jar, String label, String prefix) {
    this.prefix = prefix;
    this.file = file;
    this.jar = jar;
    this.label = label;
  }

  /** Opens the bundle of a jar, or returns null where the jar has none. */
  public static @Nullable JarTree open(Path file, String label, Limits limits) {
    String folder = BUNDLE_FOLDER + "/";
    List<String> markers = List.of(folder + "manifest.json");
    return open(file, label, limits, folder, markers, name -> name.startsWith(folder));
  }

  /** Opens a packed npm package's manual and {@code package.json}, from the jar's root. */
  public static @Nullable JarTree openPackage(Path file, String label, Limits limits) {
    String manual = BUNDLE_FOLDER + "/engine/";
    List<String> markers = List.of("package.json", manual);
    Predicate<String> wanted = name -> markers.contains(name) || name.startsWith(manual);
    return open(file, label, limits, "", markers, wanted);
  }

  /** Opens all of a jar or a zip. */
  public static JarTree openWhole(Path file, String label, Limits limits) {
    return requireNonNull(open(file, label, limits, "", List.of(), name -> true));
  }

  /** Indexes a jar only if it has one of the marker entries, since a class path has many jars. */
  private static @Nullable JarTree open(
      Path file,
      String label,
      Limits limits,
      String prefix,
      List<String> markers,
      Predicate<String> wanted) {
    ZipFile jar;
    try {
      jar = new ZipFile(file.toFile(), UTF_8);
    } catch (IOException e) {
      throw invalid(label, "cannot be opened as a jar: " + IoErrors.describe(e));
    }
    JarTree tree = new JarTree(file, jar, label, prefix);
    boolean kept = false;
    try {
      if (markers.isEmpty() || markers.stream().anyMatch(marker -> jar.getEntry(marker) != null)) {
        tree.index(wanted, limits);
        kept = true;
      }
      return kept ? tree : null;
    } finally {
      if (!kept) {
        tree.close();
      }
    }
  }

  private void index(Predicate<String> wanted, Limits limits) {
    long unpacked = 0;
    for (ZipEntry entry : Collections.list(jar.entries())) {
      if (entry.isDirectory() || !wanted.test(entry.getName())) {
        continue;
      }
      String name = entry.getName().substring(prefix.length());
      SourcePath path = SourcePath.ROOT.resolve(name);
      if (path == null || !path.value().equals(name)) {
        throw invalid(label, "its entry \"" + entry.getName() + "\" leaves its folder");
      }
      unpacked += entry.getSize();
      if (entry.getSize() < 0 || unpacked > (long) limits.bundleMegabytes() << 20) {
        throw Limits.exceeded(
            Place.of(label),
            "it unpacks to more than " + limits.bundleMegabytes() + " MB",
            "bundleMegabytes");
      }
      items.add(new Item(path, false, entry.getSize(), entry.getCrc()));
    }
  }

  @Override
  public List<Item> children(SourcePath folder, Problems problems) {
    return items.children(folder);
  }

  @Override
  public @Nullable Item find(SourcePath path) {
    return items.find(path);
  }

  @Override
  public byte[] read(SourcePath path) {
    try {
      return body(path).bytes();
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  @Override
  public Body body(SourcePath path) {
    Item item = items.find(path);
    if (item == null || item.isFolder()) {
      throw invalid(label(path), "the bundle has no such file");
    }
    try {
      return Body.of(item.size(), item.version(), () -> open(item));
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private InputStream open(Item item) {
    try {
      ZipFile zip = isClosed ? new ZipFile(file.toFile(), UTF_8) : jar;
      ZipEntry entry = zip.getEntry(prefix + item.path());
      Closeable release = zip.equals(jar) ? () -> {} : zip;
      if (entry == null || entry.getCrc() != item.version()) {
        release.close();
        throw new IOException("the jar was replaced meanwhile");
      }
      return new EntryStream(item, zip.getInputStream(entry), release);
    } catch (IOException e) {
      throw unreadable(item.path(), e);
    }
  }

  /** Reports a failed read as a broken jar, and stops an entry that exceeds its stated size. */
  private final class EntryStream extends FilterInputStream {
    private final Item item;
    private final Closeable release;
    private long total;

    EntryStream(Item item, InputStream in, Closeable release) {
      super(in);
      this.item = item;
      this.release = release;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
      try {
        int count = in.read(into, offset, length);
        total += Math.max(0, count);
        if (total > item.size()) {
          throw invalid(label(item.path()), "it is larger than the jar says");
        }
        return count;
      } catch (IOException e) {
        throw unreadable(item.path(), e);
      }
    }

    @Override
    public void close() throws IOException {
      try (release) {
        in.close();
      }
    }
  }

  @Override
  public String label(SourcePath path) {
    return label + "!/" + prefix + path;
  }

  @Override
  public void close() {
    isClosed = true;
    try {
      jar.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ProblemException unreadable(SourcePath path, IOException cause) {
    return invalid(label(path), "cannot be read: " + IoErrors.describe(cause));
  }

  private static ProblemException invalid(String label, String message) {
    return new ProblemException(
        Code.INVALID_BUNDLE, Place.of(label), message, "build or download the jar again");
  }
}
