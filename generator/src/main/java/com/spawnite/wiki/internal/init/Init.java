package com.spawnite.wiki.internal.init;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.manual.ManualFinder;
import com.spawnite.wiki.internal.path.NativePaths;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.preset.Presets;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.IoErrors;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Preset;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a first {@code wiki.yml}, and never overwrites one. */
public final class Init {
  private Init() {}

  /** The file that was written, and how many kinds and links it declares. */
  public record Result(
      Path file,
      @Nullable String preset,
      boolean hasApi,
      int kinds,
      int links,
      @Nullable SourcePath manual,
      List<String> account) {
    /** Says what was written, what could not be read, and what the wiki will hold. */
    public String summary() {
      return Stream.concat(Stream.of(written()), account.stream())
          .collect(Collectors.joining(System.lineSeparator()));
    }

    private String written() {
      if (manual == null) {
        return ofData();
      }
      String start = preset == null && kinds == 0 && !hasApi ? "Wrote " + file + "." : ofData();
      return start + " Its pages are the manual in ./" + manual + ".";
    }

    private String ofData() {
      if (preset != null) {
        return "Wrote " + file + " with the preset " + preset + ".";
      }
      if (hasApi) {
        return "Wrote " + file + " with the API reference.";
      }
      if (kinds == 0 && !account.isEmpty()) {
        return "Wrote " + file + ".";
      }
      if (kinds == 0) {
        return "Wrote "
            + file
            + ". No data files suggest a kind; declare one there, or write wiki/index.md.";
      }
      String counts = Words.count(kinds, "kind") + " and " + Words.count(links, "link");
      return "Wrote " + file + " with " + counts + ".";
    }
  }

  /** Writes the file into a game's folder, or throws a {@link ProblemException}. */
  public static Result write(Path game) {
    Path folder = game.toAbsolutePath().normalize();
    FolderTree.requireGameFolder(folder);
    FileTree files = new FolderTree(folder);
    Path file = folder.resolve(SettingsReader.file(files).value());
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new ProblemException(
          Code.FILE_EXISTS,
          Place.of(file.toString()),
          "is there already, and is left as it is",
          "edit it, or move it away to get a new one");
    }
    Source source = new Source(Source.Role.GAME, "game", null, files, Settings.DEFAULT);
    // A broken file only gives no suggestion here. A build reports what is wrong with it.
    Suggestion suggestion = Suggestion.of(new DataFolder(source, Limits.DEFAULT, new Problems()));
    List<Candidate> kinds = suggestion.kinds();
    // A game's docs are for its developers, and its wiki is for its players.
    SourcePath manual = suggestion.isForPlayers() ? null : ManualFinder.find(files);
    Preset preset = suggestion.preset();
    Source applied =
        preset == null
            ? source
            : open(files, DataNode.quiet(Map.of("preset", preset.name(), "audience", "players")));
    try {
      Files.writeString(
          file,
          SettingsText.of(
              Objects.requireNonNullElse(
                  applied.settings().title(), Words.title(NativePaths.fileName(folder))),
              preset == null
                  ? Map.of()
                  : Plain.object(
                      "languages", applied.imported().languages(), "base", preset.bases(folder)),
              manual,
              manual == null ? Map.of() : ManualFinder.versions(files, manual),
              suggestion),
          StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new ProblemException(
          Code.WRITE_FAILED,
          Place.of(file.toString()),
          "cannot be written: " + IoErrors.describe(e),
          "check that you may write to the folder");
    }
    return new Result(
        file,
        preset == null ? null : preset.name(),
        suggestion.isLibrary(),
        kinds.size() + suggestion.inJava().size(),
        kinds.stream().mapToInt(table -> table.links.size()).sum(),
        manual,
        Stream.of(
                suggestion.passedOver().unread(),
                suggestion.isLibrary() || !suggestion.inJava().isEmpty()
                    ? List.<String>of()
                    : Account.of(
                        preset != null
                            ? applied
                            : open(files, SettingsReader.parse(files, new Problems()))))
            .flatMap(List::stream)
            .toList());
  }

  private static Source open(FileTree files, DataNode settings) {
    Presets.Applied applied =
        Presets.apply(files, settings, List.of(), new FileStamps(), new Problems());
    return new Source(
        Source.Role.GAME, "game", null, applied.files(), SettingsReader.of(applied.settings()));
  }
}
