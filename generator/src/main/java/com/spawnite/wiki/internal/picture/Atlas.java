package com.spawnite.wiki.internal.picture;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.DataFolder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The named regions of a libGDX atlas, in its old and its new form. */
public final class Atlas {
  private Atlas() {}

  /** Returns each region as a picture's path. A frame is also under {@code name_index}. */
  public static Map<String, String> regions(DataFolder folder, SourcePath file) {
    String text =
        folder
            .problems()
            .attempt(() -> DataFiles.text(folder.source().files(), file, folder.limits()));
    Map<String, String> regions = new LinkedHashMap<>();
    for (String page : Objects.toString(text, "").strip().split("\\R\\h*+\\R\\s*+")) {
      // A line without a colon names the page, and after that a region.
      List<String> blocks = new ArrayList<>(List.of(page.split("\\R(?=[^:\\r\\n]*+(\\R|$))")));
      blocks.removeIf(block -> block.lines().findFirst().orElse(":").contains(":"));
      for (String block : blocks.subList(Math.min(1, blocks.size()), blocks.size())) {
        Map<String, String> values = new HashMap<>();
        block
            .lines()
            .skip(1)
            .map(line -> line.replaceAll("\\s", "").split(":", 2))
            .forEach(pair -> values.put(pair[0], pair[pair.length - 1]));
        String[] box =
            values.getOrDefault("bounds", values.get("xy") + "," + values.get("size")).split(",");
        boolean isTurned = values.getOrDefault("rotate", "").matches("true|90");
        SourcePath sheet =
            file.parent().resolve(blocks.get(0).lines().findFirst().orElse("").strip());
        if (box.length == 4 && sheet != null) {
          String path =
              sheet
                  + "#xywh="
                  + box[0]
                  + ","
                  + box[1]
                  + ","
                  + (isTurned ? box[3] + "," + box[2] + "&rotate" : box[2] + "," + box[3]);
          String name = block.lines().findFirst().orElse("").strip();
          regions.putIfAbsent(name, path);
          regions.putIfAbsent(name + "_" + values.get("index"), path);
        }
      }
    }
    return regions;
  }
}
