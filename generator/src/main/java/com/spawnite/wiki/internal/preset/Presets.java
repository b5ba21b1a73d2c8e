package com.spawnite.wiki.internal.preset;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileStamps;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.JarTree;
import com.spawnite.wiki.internal.files.LayeredTree;
import com.spawnite.wiki.internal.files.MountedTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Overlay;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.preset.godot.Godot;
import com.spawnite.wiki.internal.preset.mindustry.Mindustry;
import com.spawnite.wiki.internal.preset.minecraft.Minecraft;
import com.spawnite.wiki.internal.preset.rimworld.RimWorld;
import com.spawnite.wiki.internal.preset.rpgmaker.RpgMaker;
import com.spawnite.wiki.internal.preset.unity.Unity;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Bases;
import com.spawnite.wiki.internal.source.DataFolder;
import com.spawnite.wiki.internal.source.Import;
import com.spawnite.wiki.internal.source.Preset;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lays a folder's settings over those of the preset that they name. */
public final class Presets {
  public static final List<Preset> ALL =
      List.of(
          new Minecraft(),
          new Godot(),
          new Unity(),
          new RpgMaker(),
          new RimWorld(),
          new Mindustry());

  /** What only the game's own developer may decide. */
  private static final List<String> NOT_FOR_PRESETS =
      Words.list("preset editor devtools unsafeHtml limits base");

  private Presets() {}

  /** A folder's files, which include its preset's, and its settings. */
  public record Applied(FileTree files, DataNode settings) {}

  /** Takes the preset from the last engine that has one of the name, or else from our own. */
  public static Applied apply(
      FileTree game, DataNode own, List<Source> engines, FileStamps stamps, Problems problems) {
    String name = own.isObject() ? own.get("preset").text() : null;
    Preset ours = Firsts.of(ALL, preset -> preset.name().equals(name) ? preset : null);
    Limits limits = SettingsReader.limits(own.reportingTo(new Problems()).get("limits"));
    FileTree files =
        own.isObject() ? Bases.mount(game, own.get("base"), ours, limits, stamps, problems) : game;
    if (name == null) {
      return new Applied(files, own);
    }
    Map<String, FileTree> owners = new TreeMap<>();
    ALL.forEach(preset -> owners.put(preset.name(), preset));
    for (Source engine : engines) {
      PresetTree.shippedBy(engine.files())
          .forEach(file -> owners.put(file.names().get(1), engine.files()));
    }
    FileTree owner = owners.get(name);
    if (owner == null) {
      String choices =
          "name one of " + String.join(", ", owners.keySet()) + ", or add the engine that has it";
      own.get("preset")
          .report(
              Code.INVALID_SETTING,
              "there is no preset \"" + name + "\"",
              new Nearest(owners.keySet()).hint(name, choices));
      return new Applied(files, own);
    }
    SourcePath folder = PresetTree.PRESETS.child(name);
    PresetTree tree = new PresetTree(files, folder, owner, new Import());
    try {
      DataNode preset = DataFiles.settings(tree, tree.settingsFile(), problems);
      for (DataNode setting : preset.fields()) {
        if (NOT_FOR_PRESETS.contains(setting.key())) {
          throw new ProblemException(
              Code.INVALID_SETTING,
              setting.place(),
              "a preset cannot set \"" + setting.key() + "\"",
              "remove it, and leave it to each game's wiki.yml");
        }
      }
      if (owner instanceof Preset code) {
        Settings first =
            SettingsReader.of(own.with(Overlay.of(own, preset)).reportingTo(new Problems()));
        Function<FileTree, DataFolder> data =
            some ->
                new DataFolder(
                    new Source(Source.Role.GAME, name, null, some, first), limits, problems);
        FileTree whole = unpacked(files, code.archives(data.apply(files)), limits);
        tree = new PresetTree(whole, folder, owner, code.read(data.apply(whole)));
        preset = preset.with(Overlay.of(preset, preset.with(tree.made().settings())));
      }
      return new Applied(tree, own.with(Overlay.of(own, preset)));
    } catch (ProblemException e) {
      problems.add(e.problem());
      return new Applied(files, own);
    }
  }

  /** Lays the content of archives under a game's own files. */
  private static FileTree unpacked(FileTree files, List<SourcePath> archives, Limits limits) {
    Map<SourcePath, FileTree> mounts = new LinkedHashMap<>();
    for (SourcePath archive : archives) {
      mounts.put(
          new SourcePath(archive + "!"),
          JarTree.openWhole(requireNonNull(files.onDisk(archive)), archive.value(), limits));
    }
    List<SourcePath> roots =
        Stream.concat(mounts.keySet().stream(), Stream.of(SourcePath.ROOT)).toList();
    return mounts.isEmpty() ? files : new LayeredTree(new MountedTree(files, mounts), roots);
  }
}
