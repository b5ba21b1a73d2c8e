package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Overlay;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.OwnPresets;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a folder's settings, laid over those of the preset that they name. */
final class Presets {

  /** What only the game's own developer may decide. */
  private static final List<String> NOT_FOR_PRESETS =
      List.of("preset", "editor", "devtools", "unsafeHtml", "limits");

  private final List<Source> engines;
  private final Problems problems;
  private FileTree files;

  /** A folder's files, which include its preset's, and its settings. */
  record Applied(FileTree files, Settings settings) {}

  private Presets(FileTree files, List<Source> engines, Problems problems) {
    this.files = files;
    this.engines = engines;
    this.problems = problems;
  }

  /** Takes the preset from the last engine that has one of the name, or else from our own. */
  static Applied apply(FileTree files, List<Source> engines, Problems problems) {
    Presets presets = new Presets(files, engines, problems);
    Settings settings = SettingsReader.read(files, problems, presets::overPreset);
    return new Applied(presets.files, settings);
  }

  private DataNode overPreset(DataNode root) {
    String name = root.isObject() ? root.get("preset").text() : null;
    if (name == null) {
      return root;
    }
    Map<String, FileTree> owners = new TreeMap<>();
    OwnPresets.NAMES.forEach(ours -> owners.put(ours, new OwnPresets()));
    for (Source engine : engines) {
      PresetTree.shippedBy(engine.files())
          .forEach(file -> owners.put(file.names().get(1), engine.files()));
    }
    FileTree owner = owners.get(name);
    if (owner == null) {
      root.get("preset")
          .report(
              Code.INVALID_SETTING,
              "there is no preset \"" + name + "\"",
              new Nearest(owners.keySet())
                  .hint(
                      name,
                      "name one of "
                          + String.join(", ", owners.keySet())
                          + ", or add the engine that has it"));
      return root;
    }
    PresetTree tree = new PresetTree(files, PresetTree.PRESETS.child(name), owner);
    files = tree;
    SourcePath file = tree.settingsFile();
    DataNode preset =
        DataNode.of(
            DataFiles.settings(tree, file, problems),
            "",
            tree.place(file),
            problems,
            Code.INVALID_SETTING);
    for (DataNode setting : preset.fields()) {
      if (NOT_FOR_PRESETS.contains(setting.key())) {
        setting.report(
            Code.INVALID_SETTING,
            "a preset cannot set \"" + setting.key() + "\"",
            "remove it, and leave it to each game's wiki.yml");
        return root;
      }
    }
    return root.with(Overlay.of(root, preset));
  }
}
