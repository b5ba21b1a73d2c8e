package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.format.ReadOptions;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds and reads the data files of one source. Each is parsed and reported on only once. */
public final class DataFolder {
  private final Source source;
  private final Limits limits;
  private final Problems problems;
  private final Map<Request, DataNode> parsed = new HashMap<>();
  private final Map<SourcePath, List<FileTree.Item>> listed = new HashMap<>();

  private record Request(SourcePath file, ReadOptions options) {}

  public DataFolder(Source source, Limits limits, Problems problems) {
    this.source = source;
    this.limits = limits;
    this.problems = problems;
  }

  /** Returns a folder that shares what this one has parsed, and keeps what it parses to itself. */
  public DataFolder fork() {
    DataFolder fork = new DataFolder(source, limits, problems);
    fork.parsed.putAll(parsed);
    fork.listed.putAll(listed);
    return fork;
  }

  public Source source() {
    return source;
  }

  public Limits limits() {
    return limits;
  }

  public Problems problems() {
    return problems;
  }

  /** Returns a file's value, which is absent where the file cannot be read. */
  public DataNode read(SourcePath file) {
    return parsed.computeIfAbsent(new Request(file, ReadOptions.NONE), this::parse);
  }

  /** Reads a file that should list something, and says so where a failed export left it empty. */
  public DataNode readListing(SourcePath file) {
    return readListing(file, ReadOptions.NONE);
  }

  public DataNode readListing(SourcePath file, ReadOptions options) {
    FileTree.Item item = source.files().find(file);
    if (item != null && item.size() == 0) {
      problems.add(
          Code.SKIPPED_FILE,
          source.files().place(file),
          "it is empty, so it lists nothing",
          "export it again, or remove it");
    }
    return parsed.computeIfAbsent(new Request(file, options), this::parse);
  }

  private DataNode parse(Request request) {
    SourcePath file = request.file();
    Object value = null;
    try {
      value = DataFiles.read(source.files(), file, request.options(), limits, problems);
    } catch (ProblemException e) {
      problems.add(e.problem());
    }
    return DataNode.of(value, "", source.files().place(file), problems, Code.WRONG_TYPE);
  }

  /** Lists what is directly in a folder, without what the settings exclude. */
  public List<FileTree.Item> children(SourcePath folder) {
    // Each glob that starts with ** walks the same folders.
    return listed.computeIfAbsent(
        folder,
        key ->
            source.files().children(folder, problems).stream()
                .filter(item -> !source.settings().excludes(item.path()))
                .toList());
  }

  /** Lists the data files under a folder, at any depth. */
  public List<SourcePath> under(SourcePath folder) {
    return collect(folder, Integer.MAX_VALUE, List.of(), DataFiles::isData);
  }

  /**
   * Lists the files that a path or a glob names; for a folder, the data files under it.
   *
   * @param isData tells the files to take where the pattern names no ending
   */
  public List<SourcePath> matching(SourcePath pattern, Predicate<SourcePath> isData) {
    FileTree.Item exact = source.files().find(pattern);
    if (exact != null) {
      return exact.isFolder()
          ? collect(pattern, Integer.MAX_VALUE, List.of(), isData)
          : List.of(pattern);
    }
    SourcePath base = fixedPart(pattern);
    Glob glob = new Glob(pattern.value());
    boolean anyExtension = pattern.value().endsWith("*");
    return collect(
        base,
        pattern.value().contains("**")
            ? Integer.MAX_VALUE
            : pattern.names().size() - base.names().size(),
        List.of(pattern.value().substring(base.value().length()).split("[/{},]")),
        file -> glob.matches(file) && (!anyExtension || isData.test(file)));
  }

  /** Returns the folders of a glob that come before its first wildcard. */
  public static SourcePath fixedPart(SourcePath pattern) {
    SourcePath base = pattern;
    while (base.value().matches("(?s).*[*?{].*")) {
      base = base.parent();
    }
    return base;
  }

  /** Lists the wanted files under a folder. A build folder is entered only if it is named. */
  private List<SourcePath> collect(
      SourcePath folder, int levels, List<String> named, Predicate<SourcePath> wanted) {
    List<SourcePath> files = new ArrayList<>();
    for (FileTree.Item item : children(folder)) {
      if (!item.isFolder() && wanted.test(item.path())) {
        files.add(item.path());
      } else if (item.isFolder()
          && levels > 1
          && (named.contains(item.path().fileName())
              || !BuildFolders.isBuildFolder(source.files(), item.path()))) {
        files.addAll(collect(item.path(), levels - 1, named, wanted));
      }
    }
    return files;
  }

  /** Reports those of these files that are in no format that we read, once for each ending. */
  public void reportUnread(List<SourcePath> files) {
    for (SourcePath file : files) {
      if (!DataFiles.isData(file)) {
        Problem cause = DataFiles.unknownFormat(source.files(), file).problem();
        problems.add(
            Code.SKIPPED_FILE.at(
                cause.place(), cause.message(), cause.hint() + ", or add it to exclude"),
            file.extension());
      }
    }
  }

  /** Returns a file's text, which is empty where it cannot be read. That is only a warning. */
  public String text(SourcePath file) {
    return Objects.toString(skipping(() -> DataFiles.text(source.files(), file, limits)), "");
  }

  /** Does work whose failure costs only the file that it reads, and then returns null. */
  public <T> @Nullable T skipping(Supplier<@Nullable T> work) {
    try {
      return work.get();
    } catch (ProblemException e) {
      problems.add(
          Code.SKIPPED_FILE,
          e.problem().place(),
          "it is left out: " + e.problem().message(),
          e.problem().hint());
      return null;
    }
  }

  public ParseContext context(SourcePath file) {
    return new ParseContext(source.files().label(file), ReadOptions.NONE, limits, problems, false);
  }

  /**
   * Returns the highest folder, at most two below the game's, in which a path or a glob finds a
   * file.
   */
  public @Nullable SourcePath nearest(String pattern) {
    for (String above : List.of("", "*/", "*/*/")) {
      for (SourcePath file : matching(new SourcePath(above + pattern), any -> true)) {
        return new SourcePath(String.join("/", file.names().subList(0, above.length() / 2)));
      }
    }
    return null;
  }

  /** Returns a part of the source's {@code wiki.yml}. */
  public DataNode setting(String key) {
    return source.settings().get(key, problems);
  }
}
