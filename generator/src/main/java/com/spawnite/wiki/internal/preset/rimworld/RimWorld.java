package com.spawnite.wiki.internal.preset.rimworld;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Preset;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The preset {@code rimworld}. Its code only finds the folders that the game would load. */
public final class RimWorld extends Preset {
  private static final String DEFS = "{,*/}Defs/**/*.xml";
  private static final Map<String, String> TAGS =
      Map.of(
          "ChineseSimplified",
          "zh-CN",
          "ChineseTraditional",
          "zh-TW",
          "PortugueseBrazilian",
          "pt-BR",
          "SpanishLatin",
          "es-419");

  @Override
  public boolean fits(DataFolder game) {
    return game.matching(new SourcePath(DEFS), file -> true).stream()
        .anyMatch(file -> game.text(file).contains("<defName>"));
  }

  /** Returns the folders of the newest version. Those that need another mod are not loaded. */
  private static List<SourcePath> folders(DataFolder game) {
    Comparator<String> byVersion = Words.NATURAL_ORDER;
    List<String> listed =
        game.children(SourcePath.ROOT).stream()
            .map(FileTree.Item::path)
            .filter(file -> file.value().equalsIgnoreCase("loadFolders.xml"))
            .flatMap(
                file ->
                    game.read(file).fields().stream()
                        .filter(version -> version.key().startsWith("v"))
                        .max(Comparator.comparing(DataNode::key, byVersion))
                        .stream())
            .flatMap(version -> version.get("li").items().stream())
            .filter(
                folder ->
                    !folder.isObject()
                        || folder.object().keySet().stream()
                            .noneMatch(key -> key.startsWith("IfModActive")))
            .map(
                folder ->
                    Objects.toString(
                        (folder.isObject() ? folder.get("$text") : folder).value(), ""))
            .toList();
    String newest =
        game.children(SourcePath.ROOT).stream()
            .map(item -> item.path().value())
            .filter(name -> name.matches("\\d+\\.\\d+"))
            .max(byVersion)
            .orElse("");
    return (listed.isEmpty() ? List.of("", "Common", newest) : listed)
        .stream()
            .map(
                folder ->
                    SourcePath.ROOT.resolve(folder.replace('\\', '/').replaceAll("^/|/$", "")))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
  }

  @Override
  public Import read(DataFolder game) {
    List<SourcePath> folders = folders(game);
    Function<String, List<String>> inEach =
        path -> folders.stream().map(folder -> folder.child(path).value()).toList();
    Map<String, List<String>> texts = new LinkedHashMap<>(Map.of("en", List.of()));
    for (SourcePath folder : folders) {
      for (FileTree.Item language : game.children(folder.child("Languages"))) {
        SourcePath injected = language.path().child("DefInjected");
        String name = language.path().fileName().replaceFirst(" *\\(.*", "");
        Stream.of(Locale.getISOLanguages())
            .filter(
                tag -> Locale.forLanguageTag(tag).getDisplayLanguage(Locale.ENGLISH).equals(name))
            .findFirst()
            .or(() -> Optional.ofNullable(TAGS.get(name)))
            .filter(tag -> game.source().files().isFolder(injected))
            .ifPresent(
                tag ->
                    texts.merge(
                        tag,
                        List.of(injected.value()),
                        (old, more) -> Stream.concat(old.stream(), more.stream()).toList()));
      }
    }
    Map<String, Object> kinds = new LinkedHashMap<>();
    game.source()
        .settings()
        .kinds()
        .forEach(
            (kind, declared) ->
                kinds.put(
                    kind,
                    Map.of(
                        "from", inEach.apply("Defs/**/*.xml"),
                        "fields",
                            Map.of(
                                "image",
                                Stream.of("", "_south", "_north", "/*")
                                    .flatMap(
                                        ending ->
                                            inEach
                                                .apply("Textures/{texture}" + ending + ".png")
                                                .stream())
                                    .toList()))));
    kinds.keySet().retainAll(resource("wiki.yml").get("kinds").object().keySet());
    SourcePath about = new SourcePath("About/About.xml");
    return Import.of(
        Plain.object(
            "title",
            game.source().files().isFile(about) ? game.read(about).get("name").text() : null,
            "texts",
            texts.size() > 1 ? texts : null,
            "kinds",
            kinds),
        Map.of());
  }
}
