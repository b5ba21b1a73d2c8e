package com.spawnite.wiki.internal.preset;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.format.Overlay;
import com.spawnite.wiki.internal.preset.minecraft.Minecraft;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Preset;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lays a folder's settings over those of the preset that they name. */
public final class Presets {
  public static final List<Preset> ALL = List.of(new Minecraft());

  /** What only the game's own developer may decide. */
  private static final List<String> NOT_FOR_PRESETS =
      Words.list("preset editor devtools unsafeHtml limits");

  private Presets() {}

  /** A folder's files, which include its preset's, and its settings. */
  public record Applied(FileTree files, DataNode settings) {}

  /** Takes the preset from the last engine that has one of the name, or else from our own. */
  public static Applied apply(
      FileTree files, DataNode own, List<Source> engines, Problems problems) {
    String name = own.isObject() ? own.get("preset").text() : null;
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
    PresetTree tree = new PresetTree(files, PresetTree.PRESETS.child(name), owner);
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
      return new Applied(tree, own.with(Overlay.of(own, preset)));
    } catch (ProblemException e) {
      problems.add(e.problem());
      return new Applied(files, own);
    }
  }
}
