package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.OldVersion;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Manifest;
import com.spawnite.wiki.internal.source.PackedTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens what one line under {@code versions} names. */
final class ReleaseFiles {
  final Source source;

  /** The text of its {@code wiki.json}, where it has no registries to read its entries from. */
  final @Nullable String dump;

  ReleaseFiles(WikiRequest request, Project current, OldVersion version, Problems problems) {
    Source now = current.primary();
    Limits limits = now.settings().limits();
    Source.Role role = now.isEngine() ? Source.Role.BUNDLE : Source.Role.RELEASE;
    if (version.pages() != null) {
      source = ofPages(now, version.pages(), version);
      dump = null;
      return;
    }
    Path path = locate(requireNonNull(version.from()), request, version);
    if (!current.stamps().saw(path)) {
      throw fault(
          version,
          "there is no " + version.from(),
          "name a jar, a game's folder, a built site or its wiki.json");
    }
    Path folder = Files.isDirectory(path) ? path : requireNonNull(path.getParent());
    FileTree around = new FolderTree(folder, current.labelOf(folder), current.stamps());
    if (Versions.isJson(path)) {
      source =
          new Source(role, now.name(), version.label(), new FolderTree(path), Settings.DEFAULT);
      dump = DataFiles.text(around, new SourcePath(NativePaths.fileName(path)), limits);
      Version.parse(dump, current.labelOf(path), source, limits);
      return;
    }
    FileTree packed = Bundles.built(path, current::labelOf, current.stamps(), limits);
    if (packed != null) {
      Manifest manifest = Manifest.read(packed, limits);
      source =
          new Source(
              role,
              now.name(),
              manifest.version(),
              new PackedTree(packed, manifest),
              manifest.settings());
      dump = manifest.isBundle() ? null : DataFiles.text(packed, Bundles.WIKI_JSON, limits);
    } else if (Files.isDirectory(path) && Folders.hasWiki(around)) {
      source =
          current.folderSource(
              now.role(),
              around,
              SettingsReader.parse(around, problems),
              now.name(),
              version.label(),
              now.name());
      dump = null;
    } else {
      throw fault(
          version,
          version.from() + " holds no wiki",
          "only a release that ran bundle has one; name that version's folder or built site instead");
    }
  }

  /** Today's entries are not those of an old copy of the pages, so it gets none. */
  private static Source ofPages(Source now, SourcePath pages, OldVersion version) {
    if (!now.files().isFolder(pages)) {
      throw fault(
          version, "there is no folder " + pages, "give its path from the folder of wiki.yml");
    }
    Map<String, @Nullable Object> settings = new HashMap<>(now.settings().written().object());
    settings
        .keySet()
        .retainAll(
            Words.list(
                "lang languages messages texts textRules limits linkCodeSpans sourceUrl siteUrl unsafeHtml"));
    List<String> excluded =
        new ArrayList<>(List.of("registries/**", "src/models.json", "src/maps"));
    now.settings().exclude().forEach(glob -> excluded.add(glob.toString()));
    Plain.adding(settings, "pages", pages.value(), "pageEntries", false, "exclude", excluded);
    return new Source(
        now.role(),
        now.name(),
        version.label(),
        now.files(),
        SettingsReader.of(DataNode.quiet(settings)));
  }

  /**
   * A build tool resolves coordinates. Without one, they are looked for in Maven's local
   * repository.
   */
  private static Path locate(String from, WikiRequest request, OldVersion version) {
    Path resolved = request.releases().get(from);
    if (resolved != null || !OldVersion.isCoordinates(from)) {
      return resolved != null ? resolved : request.folder().resolve(from).normalize();
    }
    String[] parts = from.split(":", -1);
    String number = parts[parts.length - 1];
    Path folder =
        Path.of(
            System.getProperty("user.home"),
            ".m2",
            "repository",
            parts[0].replace('.', '/'),
            parts[1],
            number);
    return Stream.of(parts.length == 5 ? "-" + parts[3] : "", "-wiki")
        .map(classifier -> folder.resolve(parts[1] + "-" + number + classifier + ".jar"))
        .filter(jar -> Files.exists(jar) && Bundles.isIn(jar))
        .findFirst()
        .orElseThrow(
            () ->
                fault(
                    version,
                    from + " is not a jar with a wiki in Maven's local repository",
                    "build with Maven or Gradle, which download it, or name the jar's file"));
  }

  private static ProblemException fault(OldVersion version, String message, String hint) {
    return new ProblemException(Code.INVALID_VERSION, version.place(), message, hint);
  }
}
