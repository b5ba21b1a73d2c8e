package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.internal.expression.Builtin;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TreeIndex;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.value.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a preset's code makes of one game, where {@code wiki.yml} cannot say how to read it: further
 * settings, records, functions, and files such as pictures and pages.
 */
public class Import {
  private final Map<SourcePath, Made> made = new ConcurrentHashMap<>();
  private final TreeIndex listed = new TreeIndex();
  private final Set<SourcePath> replaced = new HashSet<>();

  private final SourcePath pages;

  /** Takes the folder of the game's pages, which is the only one that it may add files to. */
  public Import(SourcePath pages) {
    this.pages = pages;
  }

  public Import() {
    this(SourcePath.ROOT);
  }

  /** The game's texts and the site's own words, in the language being built. */
  public record Wording(Function<String, @Nullable String> text, Messages messages) {}

  /** A record, and the file that it stands for. */
  public record Found(DataNode data, SourcePath file) {}

  record Made(FileTree.Item item, SourcePath origin, Supplier<byte[]> content) {}

  /** Returns one that has only settings and functions. */
  public static Import of(Map<String, @Nullable Object> settings, Map<String, Builtin> functions) {
    return new Import() {
      @Override
      public Map<String, @Nullable Object> settings() {
        return settings;
      }

      @Override
      public Map<String, Builtin> functions(Wording wording) {
        return functions;
      }
    };
  }

  /** Returns the settings that lie under the preset's {@code wiki.yml}. */
  public Map<String, @Nullable Object> settings() {
    return Map.of();
  }

  /** Returns what {@code from: { preset: NAME }} stands for, or null for a name that it lacks. */
  public @Nullable List<Found> records(String name, Wording wording) {
    return null;
  }

  /** Returns the languages that the game has texts in. */
  public List<String> languages() {
    return List.copyOf(Values.object(settings().get("texts")).keySet());
  }

  /** Returns the further functions that expressions may call. */
  public Map<String, Builtin> functions(Wording wording) {
    return Map.of();
  }

  /**
   * Adds a file that is made when it is first read. Its version changes whenever its content may.
   */
  public final void add(SourcePath path, long version, Supplier<byte[]> content) {
    made.putIfAbsent(path, new Made(new FileTree.Item(path, false, 1, version), path, content));
  }

  /** Adds a page, or a page's picture, in the place of the file that it is made from. */
  public final void addListed(
      SourcePath path, SourcePath origin, long version, Supplier<byte[]> content) {
    FileTree.Item item = new FileTree.Item(path, false, 1, version);
    made.putIfAbsent(path, new Made(item, origin, content));
    listed.add(item);
    hide(origin);
  }

  /** Takes a file out of its folder's listing. */
  public final void hide(SourcePath file) {
    replaced.add(file);
  }

  final @Nullable Made made(SourcePath path) {
    return made.get(path);
  }

  final FileTree.@Nullable Item folder(SourcePath path) {
    return listed.find(path);
  }

  /** Adds the listed files to a folder's own. */
  final List<FileTree.Item> children(SourcePath folder, List<FileTree.Item> own) {
    if (replaced.isEmpty() || !folder.isOrIsUnder(pages)) {
      return own;
    }
    Map<SourcePath, FileTree.Item> all = new TreeMap<>();
    own.forEach(item -> all.put(item.path(), item));
    all.keySet().removeIf(replaced::contains);
    listed.children(folder).forEach(item -> all.putIfAbsent(item.path(), item));
    return List.copyOf(all.values());
  }
}
