package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import com.spawnite.wiki.problem.Place;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a built site's or a bundle's {@code manifest.json} that a game's build needs.
 *
 * @param settings the part of its {@code wiki.yml} that still matters
 * @param dependencies the names of the engines that it was built on
 * @param javaKinds the classes whose entries it already holds
 * @param copies where each of its source's files is stored, by the file's path in the source
 * @param includes the files whose text is in a page, by that page's file
 * @param linked the source's other files that its pages point at; a folder ends in a slash
 */
public record Manifest(
    String name,
    @Nullable String version,
    boolean isBundle,
    Settings settings,
    List<String> dependencies,
    List<String> javaKinds,
    Map<SourcePath, SourcePath> copies,
    List<String> linked,
    Map<String, List<String>> includes) {
  public static final SourcePath FILE = new SourcePath("manifest.json");

  /** Reads the manifest of a site, or throws a {@link ProblemException}. */
  public static Manifest read(FileTree files, Limits limits) {
    Place place = files.place(FILE);
    Map<String, @Nullable Object> json =
        Values.object(DataFiles.json(TextDecoder.read(files, FILE), place.file(), limits));
    if (!(json.get("formatVersion") instanceof Number format)) {
      throw new ProblemException(
          Code.INVALID_BUNDLE,
          place,
          "has no formatVersion",
          "make it with the bundle goal or command");
    }
    if (format.doubleValue() > Product.FORMAT_VERSION) {
      throw new ProblemException(
          Code.NEWER_BUNDLE,
          place,
          "is in format %s, and Spawnite Wiki %s reads up to format %s"
              .formatted(format, Product.VERSION, Product.FORMAT_VERSION),
          "upgrade Spawnite Wiki to "
              + Objects.requireNonNullElse(Values.text(json.get("generator")), "its latest version")
              + " or later");
    }
    Map<SourcePath, SourcePath> copies = new LinkedHashMap<>();
    Map<String, List<String>> includes = new HashMap<>();
    for (Object page : Values.list(json.get("pages"))) {
      Values.object(Values.object(page).get("includes"))
          .forEach((file, parts) -> includes.put(file, texts(parts)));
      String source = Values.text(Values.object(page).get("source"));
      if (source != null && source.startsWith("engine/")) {
        copies.put(inside(source, place), inside(source, place));
      }
    }
    Settings settings = settingsOf(json);
    SourcePath folder =
        Objects.requireNonNullElse(settings.pages().folder(), new SourcePath("engine"));
    Map<SourcePath, SourcePath> moved = new LinkedHashMap<>();
    for (String key : List.of("files", "translations")) {
      Values.object(json.get(key))
          .forEach(
              (source, stored) ->
                  moved.put(inside(source, place), inside(String.valueOf(stored), place)));
    }
    // A page that is stored under another path is shown at its own path alone.
    moved.forEach(
        (source, stored) -> {
          if (source.isUnder(folder)) {
            copies.remove(stored);
          }
        });
    copies.putAll(moved);
    return new Manifest(
        Objects.requireNonNullElse(Values.text(json.get("name")), "engine"),
        Values.text(json.get("version")),
        Boolean.TRUE.equals(json.get("bundle")),
        settings,
        texts(json.get("dependencies")),
        texts(json.get("javaKinds")),
        copies,
        texts(json.get("linkedFiles")),
        includes);
  }

  private static Settings settingsOf(Map<String, @Nullable Object> json) {
    Map<String, @Nullable Object> kept = new HashMap<>(json);
    kept.keySet()
        .retainAll(
            Words.list("title lang languages relations linkCodeSpans nav copy siteUrl sourceUrl"));
    kept.put("pages", json.get("pagesFolder"));
    return SettingsReader.of(DataNode.quiet(kept));
  }

  private static SourcePath inside(String path, Place place) {
    SourcePath resolved = SourcePath.ROOT.resolve(path);
    if (resolved == null) {
      throw new ProblemException(
          Code.INVALID_BUNDLE,
          place,
          "its path \"" + path + "\" leaves the bundle",
          "build or download it again");
    }
    return resolved;
  }

  private static List<String> texts(@Nullable Object list) {
    return Values.list(list).stream().map(String::valueOf).toList();
  }
}
