package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Manifest;
import com.spawnite.wiki.internal.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An engine's npm package, which holds its manual as Markdown and has no manifest of ours. */
final class EnginePackage {
  static final String SPAWNITE = "@spawnite/engine";
  static final SourcePath MANUAL = new SourcePath(JarTree.BUNDLE_FOLDER + "/" + Content.MANUAL);

  private static final SourcePath PACKAGE_JSON = new SourcePath("package.json");

  /**
   * The manual links to pages that only the engine's site has, and the package does not name it.
   */
  private static final String SPAWNITE_SITE = "https://create.spawnite.com/";

  private EnginePackage() {}

  /** Returns the manifest that a bundle of this package would have. */
  static Manifest manifest(FileTree files, String defaultName, Problems problems) {
    Map<SourcePath, SourcePath> copies = new LinkedHashMap<>();
    for (FileTree.Item item : files.walk(MANUAL, problems)) {
      copies.put(item.path().within(MANUAL.parent()), item.path());
    }
    Map<String, @Nullable Object> json = packageJson(files);
    String name = Objects.requireNonNullElse(Values.text(json.get("name")), defaultName);
    return new Manifest(
        name,
        Values.text(json.get("version")),
        true,
        SettingsReader.of(
            DataNode.quiet(name.equals(SPAWNITE) ? Map.of("siteUrl", SPAWNITE_SITE) : null)),
        List.of(),
        List.of(),
        copies,
        List.of(),
        Map.of());
  }

  /** Reads a folder's {@code package.json}, or throws a {@link ProblemException}. */
  static Map<String, @Nullable Object> packageJson(FileTree files) {
    if (!files.isFile(PACKAGE_JSON)) {
      return Map.of();
    }
    String text = TextDecoder.read(files, PACKAGE_JSON);
    return Values.object(DataFiles.json(text, files.label(PACKAGE_JSON), Limits.DEFAULT));
  }
}
