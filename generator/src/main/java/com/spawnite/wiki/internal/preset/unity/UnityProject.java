package com.spawnite.wiki.internal.preset.unity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.Bitmaps;
import com.spawnite.wiki.internal.preset.SavedObjects;
import com.spawnite.wiki.internal.preset.Scripts;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.value.Numeral;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.internal.value.Values;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's ScriptableObjects, with their scripts' enums and with every GUID followed. */
final class UnityProject {
  private static final Pattern DOCUMENT = Pattern.compile("(?m)^--- !u!(\\d+) .*\\n");
  private static final Pattern GUID = Pattern.compile("(?m)^guid: (\\w+)");
  private static final Pattern SCRIPT = Pattern.compile("m_Script: \\{[^}]*guid: (\\w+)");
  private static final Pattern TOOLS =
      Pattern.compile(
          ".*/(Plugins|Editor|TextMesh Pro|AddressableAssetsData|Samples|XR|Gizmos)/.*");
  private static final Pattern ENGINES_OWN =
      Pattern.compile(
          "m_(ObjectHideFlags|Corresponding.*|Prefab.*|GameObject|Enabled|Editor.*|Script|Name)|serializedVersion|references|serializationData");
  private static final int LARGEST_SHEET = 8192;

  private final DataFolder game;
  private final SourcePath root;
  private final Scripts scripts = new Scripts();
  private final Map<String, SourcePath> byGuid = new HashMap<>();
  private final Map<SourcePath, Map<String, String>> sprites = new HashMap<>();

  UnityProject(DataFolder game, SourcePath root) {
    this.game = game;
    this.root = root;
  }

  SavedObjects read() {
    for (SourcePath meta : files("{cs,asset,prefab,png,jpg,jpeg,gif,psd,tga}.meta")) {
      GUID.matcher(game.text(meta))
          .results()
          .limit(1)
          .forEach(guid -> byGuid.put(guid.group(1), meta.parent().child(meta.stem())));
    }
    files("cs").forEach(file -> scripts.addCSharp(game.text(file), file, UnityProject::isStored));
    // A kind whose source names a script's class also gets the prefabs that have that script.
    Map<String, String> asked = new HashMap<>();
    game.source()
        .settings()
        .kinds()
        .forEach(
            (kind, declared) ->
                byGuid.values().stream()
                    .filter(
                        file ->
                            file.fileName()
                                .equals(
                                    Values.at(declared.written().value(), "from.preset") + ".cs"))
                    .forEach(script -> asked.put(script.value(), kind)));
    List<SavedObjects.Saved> saved = new ArrayList<>();
    for (SourcePath file : files(asked.isEmpty() ? "asset" : "{asset,prefab}")) {
      Stream.ofNullable(
              TOOLS.matcher(file.value()).matches()
                  ? null
                  : game.skipping(() -> read(file, asked.keySet())))
          .forEach(saved::add);
    }
    SourcePath settings = root.child("ProjectSettings/ProjectSettings.asset");
    String title =
        Pattern.compile("(?m)^  productName: (.+)")
            .matcher(game.source().files().isFile(settings) ? game.text(settings) : "")
            .results()
            .map(name -> name.group(1))
            .findFirst()
            .orElse(null);
    return new SavedObjects(saved, scripts, asked, Plain.object("title", title));
  }

  private static boolean isStored(String before) {
    return before.matches("(?s).*\\bSerializeField\\b.*")
        || (before.matches("(?s).*\\bpublic\\b.*;")
            && !before.matches(
                "(?s).*\\b(static|const|readonly|event|NonSerialized)\\b.*|[^=]*(=>|\\)\\s*;).*"));
  }

  private List<SourcePath> files(String ending) {
    return game.matching(root.child("Assets/**/*." + ending), file -> true);
  }

  /**
   * Returns a file's main object, unless its script is a package's. Terrains and the like are
   * binary.
   */
  private SavedObjects.@Nullable Saved read(SourcePath file, Set<String> asked) {
    byte[] bytes = game.source().files().read(file);
    String text =
        new String(bytes, 0, Math.min(5, bytes.length), UTF_8).equals("%YAML")
            ? game.text(file)
            : "";
    List<MatchResult> starts = DOCUMENT.matcher(text).results().toList();
    for (int i = 0; i < starts.size(); i++) {
      String body =
          text.substring(
              starts.get(i).end(),
              i + 1 < starts.size() ? starts.get(i + 1).start() : text.length());
      Matcher guid = SCRIPT.matcher(body);
      boolean isPrefab = file.extension().equals("prefab");
      if (!guid.find() || !(isPrefab || starts.get(i).group().contains("&11400000"))) {
        continue;
      }
      SourcePath script = byGuid.get(guid.group(1));
      // The fields of a package's classes start with m_. A game's script may also be missing.
      boolean isWanted =
          script != null
              ? !TOOLS.matcher(script.value()).matches()
                  && (!isPrefab || asked.contains(script.value()))
              : !isPrefab
                  && byGuid.values().stream().noneMatch(known -> known.extension().equals("cs"));
      if (isWanted) {
        int line = (int) text.chars().limit(starts.get(i).end()).filter(c -> c == '\n').count() + 1;
        Object values =
            Values.object(
                    DataFiles.frontMatter(
                        body, false, game.source().files().label(file), line, new Problems()))
                .get("MonoBehaviour");
        String key = script == null ? guid.group(1) : script.value();
        return new SavedObjects.Saved(
            file,
            DataNode.of(
                object(Values.object(values), key, file),
                "",
                game.source().files().place(file),
                game.problems(),
                Code.WRONG_TYPE),
            key);
      }
    }
    return null;
  }

  /** A field that was added after the asset was saved has its script's first value. */
  private Map<String, @Nullable Object> object(
      Map<String, @Nullable Object> written, String script, SourcePath file) {
    Map<String, Scripts.Field> fields = scripts.fieldsOf(script);
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    fields.forEach((key, field) -> values.put(shortened(key), scripts.initial(field)));
    written.forEach(
        (key, value) -> {
          String name = key.replaceFirst("^<(.*)>k__BackingField$", "$1");
          if (!ENGINES_OWN.matcher(key).matches()) {
            values.put(shortened(name), value(value, fields.get(name), file));
          }
        });
    return values;
  }

  private static String shortened(String field) {
    return field.replaceFirst("^m?_(?=.)", "");
  }

  private @Nullable Object value(
      @Nullable Object value, Scripts.@Nullable Field field, SourcePath file) {
    Map<String, @Nullable Object> object = Values.object(value);
    if (value instanceof List<?> list) {
      return list.stream().map(item -> value(item, field, file)).toList();
    } else if (object.containsKey("fileID")) {
      return object.containsKey("guid")
          ? target(String.valueOf(object.get("guid")), String.valueOf(object.get("fileID")), file)
          : null;
    } else if (value instanceof Map<?, ?>) {
      boolean isForEditor =
          object.keySet().equals(Set.of("r", "g", "b", "a"))
              || Stream.of(
                      "m_Curve",
                      "m_PersistentCalls",
                      "m_Bits",
                      "m_TableReference",
                      "m_AssetGUID",
                      "key0")
                  .anyMatch(object::containsKey);
      return isForEditor
          ? null
          : object(object, field == null ? "" : field.type().replaceFirst(".*\\.", ""), file);
    }
    String text = String.valueOf(value);
    if (field != null
        && field.isList()
        && text.matches("(\\p{XDigit}{8})++")
        && (field.type().equals("int") || scripts.choicesOf(field) != null)) {
      // A list of whole numbers is written as its bytes.
      IntBuffer numbers =
          ByteBuffer.wrap(HexFormat.of().parseHex(text))
              .order(ByteOrder.LITTLE_ENDIAN)
              .asIntBuffer();
      return scripts.named(
          field,
          IntStream.range(0, numbers.limit())
              .mapToObj(i -> new Numeral(Integer.toString(numbers.get(i))))
              .toList());
    }
    return field != null && field.type().equals("string") && value != null
        ? text
        : scripts.named(field, value);
  }

  /**
   * Sounds, materials and the like are not looked up, so only a missing sprite or asset is
   * reported.
   */
  private @Nullable Object target(String guid, String id, SourcePath from) {
    SourcePath file = byGuid.get(guid);
    if (file == null && id.matches("11400000|21300000")) {
      game.problems()
          .add(
              Code.MISSING_FILE,
              game.source().files().place(from),
              "it refers to the GUID "
                  + guid
                  + ", which no .meta file under Assets has, so that value is left out",
              "open it in Unity, and mend the reference");
    }
    if (file == null || file.extension().matches("asset|prefab|cs")) {
      return file == null ? null : new SavedObjects.Reference(file);
    }
    return new SavedObjects.Picture(
        file + sprites.computeIfAbsent(file, this::spritesOf).getOrDefault(id, ""));
  }

  /** Returns the region of each sprite of a sheet, by its id. Unity counts from the bottom. */
  private Map<String, String> spritesOf(SourcePath sheet) {
    String meta = game.text(new SourcePath(sheet + ".meta"));
    BufferedImage image =
        meta.contains("spriteMode: 2")
            ? game.skipping(() -> Bitmaps.decode(game.source().files().read(sheet), LARGEST_SHEET))
            : null;
    Map<String, String> regions = new HashMap<>();
    if (image != null) {
      DataNode importer =
          DataNode.quiet(
                  game.skipping(
                      () -> DataFiles.frontMatter(meta, false, sheet + ".meta", 1, new Problems())))
              .get("TextureImporter");
      Map<String, String> ids = new HashMap<>();
      importer.get("fileIDToRecycleName").textsByKey().forEach((id, name) -> ids.put(name, id));
      importer
          .get("internalIDToNameTable")
          .items()
          .forEach(
              row ->
                  ids.put(
                      String.valueOf(row.get("second").value()),
                      String.valueOf(row.get("first").get("213").value())));
      for (DataNode sprite : importer.get("spriteSheet").get("sprites").items()) {
        ToIntFunction<String> side =
            key ->
                sprite.get("rect").get(key).value() instanceof Number number
                    ? number.intValue()
                    : 0;
        regions.put(
            ids.getOrDefault(
                String.valueOf(sprite.get("name").value()),
                String.valueOf(sprite.get("internalID").value())),
            "#xywh=%s,%s,%s,%s"
                .formatted(
                    side.applyAsInt("x"),
                    image.getHeight() - side.applyAsInt("y") - side.applyAsInt("height"),
                    side.applyAsInt("width"),
                    side.applyAsInt("height")));
      }
    }
    return regions;
  }
}
