package com.spawnite.wiki.internal.source;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.BuildFolders;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the patterns under {@code exclude} that match nothing, and the paths that they may mean.
 */
public final class UnmatchedExcludes {
  private static final Pattern CHOICE = Pattern.compile("\\{([^{}]*)}");
  private static final int MOST_CHOICES = 200;

  private final FileTree files;
  private final Map<SourcePath, List<FileTree.Item>> listed = new HashMap<>();

  private UnmatchedExcludes(FileTree files) {
    this.files = files;
  }

  /** Reports each: as an error where a near path exists, since that one would be published. */
  public static void report(Source source, DataNode setting) {
    UnmatchedExcludes finder = new UnmatchedExcludes(source.files());
    List<SourcePath> tops =
        Stream.of(source.pagesFolder(), new SourcePath("wiki"), SourcePath.ROOT)
            .distinct()
            .toList();
    for (DataNode item : setting.items()) {
      boolean matches = item.text() == null;
      for (String choice :
          matches
              ? List.<String>of()
              : choices(new Glob(requireNonNull(item.text())).toString())
                  .limit(MOST_CHOICES)
                  .toList()) {
        List<String> names = new SourcePath(choice).names();
        if (tops.stream().anyMatch(top -> finder.find(top, names, false) != null)) {
          matches = true;
          continue;
        }
        SourcePath near =
            tops.stream()
                .map(top -> finder.find(top, names, true))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (near != null && !source.excludes(near)) {
          matches = true;
          item.report(
              Code.UNCLEAR_HIDING,
              "\"" + choice + "\" excludes nothing, and " + near + " would be published",
              "spell the path as it is on disk, with its ending");
        }
      }
      if (!matches) {
        item.report(
            Code.MISSING_FILE,
            "\"" + item.text() + "\" excludes nothing",
            "give the path from the folder of wiki.yml, or remove it");
      }
    }
  }

  private static Stream<String> choices(String glob) {
    Matcher choice = CHOICE.matcher(glob);
    return !choice.find()
        ? Stream.of(glob)
        : Stream.of(choice.group(1).split(",", -1))
            .flatMap(
                one ->
                    choices(
                        glob.substring(0, choice.start()) + one + glob.substring(choice.end())));
  }

  /** Returns the first path that the rest of a pattern matches, exactly or but for slips. */
  private @Nullable SourcePath find(SourcePath at, List<String> rest, boolean loosely) {
    if (rest.isEmpty() || rest.equals(List.of("**")) || rest.equals(List.of("*"))) {
      return at;
    }
    String name = rest.get(0);
    List<String> after = rest.subList(1, rest.size());
    if (name.startsWith("**") && name.length() > 2) {
      return find(
          at, Stream.concat(Stream.of("**", name.substring(1)), after.stream()).toList(), loosely);
    }
    boolean isDeep = name.equals("**");
    SourcePath found = isDeep ? find(at, after, loosely) : null;
    if (FileTree.isIgnored(name) && !name.equals("..")) {
      // Such a file is never read.
      return at;
    }
    Glob glob = new Glob(loosely ? Words.loose(name) : name);
    Nearest written = new Nearest(name.matches(".*[*?].*") ? List.of() : List.of(name));
    for (FileTree.Item item :
        listed.computeIfAbsent(at, folder -> files.children(folder, new Problems()))) {
      SourcePath path = item.path();
      if (found == null && isDeep && item.isFolder() && !BuildFolders.isBuildFolder(files, path)) {
        found = find(path, rest, loosely);
      } else if (found == null && !isDeep && (item.isFolder() || after.isEmpty())) {
        boolean fits =
            loosely
                ? glob.matches(new SourcePath(Words.loose(path.fileName())))
                    || written.slipFor(path.fileName()) != null
                    || path.stem().equalsIgnoreCase(name)
                : glob.matches(new SourcePath(path.fileName()));
        found = fits ? find(path, after, loosely) : null;
      }
    }
    return found;
  }
}
