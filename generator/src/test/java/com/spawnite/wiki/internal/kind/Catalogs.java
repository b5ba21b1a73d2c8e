package com.spawnite.wiki.internal.kind;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.FolderTree;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a source's files and reads its catalog, with no page and no site. */
record Catalogs(Catalog catalog, List<Problem> problems) {

  /** Writes alternating paths and texts into a folder. */
  static Path write(Path folder, String... files) {
    try {
      Files.createDirectories(folder);
      for (int i = 0; i < files.length; i += 2) {
        Path file = folder.resolve(files[i]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, files[i + 1]);
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Source source(Source.Role role, Path folder, Problems problems) {
    FileTree files = new FolderTree(folder);
    return new Source(role, role.name(), null, files, SettingsReader.read(files, problems));
  }

  static Catalogs game(Path folder, String... files) {
    return of(write(folder, files), List.of());
  }

  static Catalogs of(Path game, List<WikiKind> kinds, Source... engines) {
    Problems problems = new Problems();
    Source source = source(Source.Role.GAME, game, problems);
    List<Source> sources = new ArrayList<>(List.of(engines));
    sources.add(source);
    return read(
        new CatalogReader.Input(sources, Map.of(source, kinds), Map.of(), null, null), problems);
  }

  static Catalogs read(CatalogReader.Input input, Problems problems) {
    return new Catalogs(CatalogReader.read(input, problems), problems.sorted());
  }

  static Source engine(Path folder) {
    return source(Source.Role.ENGINE, folder, new Problems());
  }

  /** Stores what a bundle of the engine holds in a folder, and opens that. */
  static Source bundle(Source engine, List<WikiKind> kinds, Path folder) {
    CatalogReader.Input input =
        new CatalogReader.Input(List.of(engine), Map.of(engine, kinds), Map.of(), null, null);
    write(folder);
    CatalogReader.read(input, new Problems())
        .bundleFiles()
        .get()
        .forEach((path, bytes) -> write(folder, path, new String(bytes, UTF_8)));
    return source(Source.Role.BUNDLE, folder, new Problems());
  }

  List<String> ids() {
    return catalog.entries().stream().map(listed -> listed.entry().toString()).toList();
  }

  Catalog.Listed listed(String id) {
    assertThat(ids()).contains(id);
    return catalog.entries().get(ids().indexOf(id));
  }

  Entry entry(String id) {
    return listed(id).entry();
  }

  Catalog.Kind kind(String name) {
    return catalog.kinds().stream()
        .filter(kind -> kind.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Returns an entry's properties as JSON, with single quotes. */
  String properties(String id) {
    return Json.compact(entry(id).properties()).replace('"', '\'');
  }

  List<String> links(String id) {
    return entry(id).links().stream()
        .map(
            link ->
                link.relation()
                    + " "
                    + link.target()
                    + (link.values().isEmpty() ? "" : " " + link.values()))
        .toList();
  }

  List<String> messages() {
    return problems.stream()
        .map(problem -> problem.place() + " " + problem.code() + ": " + problem.message())
        .toList();
  }

  /** Returns the entries as a dump has them. */
  List<Object> dump() {
    List<Object> entries = new ArrayList<>();
    for (Catalog.Listed listed : catalog.entries()) {
      Entry entry = listed.entry();
      Map<String, Object> plain =
          Plain.object(
              "kind",
              entry.id().kind(),
              "name",
              entry.id().name(),
              "title",
              entry.title(),
              "description",
              entry.description(),
              "page",
              entry.page(),
              "source",
              entry.source(),
              "image",
              entry.image(),
              "phase",
              entry.phase(),
              "properties",
              entry.properties(),
              "parent",
              PlainValues.of(entry.parent()),
              "engine",
              listed.origin().isEngine() ? true : null);
      plain.put("usedBy", entry.usedBy());
      plain.put(
          "links",
          entry.links().stream()
              .map(
                  link ->
                      Plain.object(
                          "kind",
                          link.target().kind(),
                          "name",
                          link.target().name(),
                          "relation",
                          link.relation(),
                          "values",
                          link.values()))
              .toList());
      entries.add(plain);
    }
    return entries;
  }
}
