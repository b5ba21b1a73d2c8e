package com.spawnite.wiki.internal.java;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.DataFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the files that {@code javaSources} names. It holds the source jars open until it is closed.
 */
public final class JavaFiles implements AutoCloseable {
  private static final List<String> USUAL = List.of("src/main/java", "*/src/main/java");

  private final List<File> all = new ArrayList<>();
  private final List<FileTree> jars = new ArrayList<>();

  /** A Java file, or a file that documentation may use. */
  record File(FileTree tree, SourcePath path) {
    String text() {
      return TextDecoder.read(tree, path);
    }
  }

  JavaFiles(DataFolder folder, List<Path> sourceRoots) {
    DataNode setting = folder.setting("javaSources");
    FileTree tree = folder.source().files();
    Set<SourcePath> found = new LinkedHashSet<>();
    for (DataNode item : setting.items()) {
      List<SourcePath> named = named(folder, Objects.toString(item.text(), ""));
      if (named.stream().noneMatch(file -> file.extension().matches("java|jar|zip"))) {
        item.report(
            Code.MISSING_FILE,
            "no Java file or source jar matches \"" + item.text() + "\"",
            "give a path from the folder of wiki.yml, inside that folder or its reactor");
      }
      found.addAll(named);
    }
    if (!setting.isPresent()) {
      Path home = requireNonNull(tree.onDisk(SourcePath.ROOT));
      sourceRoots.forEach(
          root -> found.addAll(named(folder, home.relativize(NativePaths.real(root)).toString())));
      if (found.isEmpty() && !found.addAll(usual(folder))) {
        folder
            .problems()
            .add(
                Code.MISSING_FILE,
                SettingsReader.place(tree),
                "there is no Java source in src/main/java",
                "say where it is, as in javaSources: [core/src]");
      }
    }
    for (SourcePath file : found) {
      if (isWanted(file)) {
        all.add(new File(tree, file));
      } else {
        FileTree jar =
            JarTree.openWhole(requireNonNull(tree.onDisk(file)), tree.label(file), folder.limits());
        jars.add(jar);
        jar.walk(SourcePath.ROOT, folder.problems()).stream()
            .map(FileTree.Item::path)
            .filter(path -> isWanted(path) && !path.value().startsWith("META-INF/"))
            .forEach(path -> all.add(new File(jar, path)));
      }
    }
  }

  /** Returns the files of a module, or else those of the modules in its folders. */
  public static List<SourcePath> usual(DataFolder folder) {
    return USUAL.stream()
        .map(root -> named(folder, root))
        .filter(files -> !files.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<SourcePath> named(DataFolder folder, String written) {
    SourcePath pattern = SourcePath.ROOT.reach(written);
    boolean isFile =
        pattern.extension().matches("java|jar|zip") && !folder.source().files().isFolder(pattern);
    return isFile
        ? folder.matching(pattern, file -> true)
        : folder.matching(pattern.child("**"), JavaFiles::isWanted);
  }

  private static boolean isWanted(SourcePath file) {
    return file.extension().equals("java")
        || file.fileName().equals("package.html")
        || isForComments(file);
  }

  static boolean isForComments(SourcePath file) {
    return file.value().contains("doc-files/") || file.value().contains("snippet-files/");
  }

  List<File> all() {
    return all;
  }

  @Override
  public void close() {
    jars.forEach(FileTree::close);
  }
}
