package com.spawnite.samples.arena.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A number of monsters to defeat: one row of {@code quests.csv}, which the wiki reads too. */
public record Quest(String title, String target, int count) {
  /** Reads the sheet. Only its last column, the description, may hold a comma. */
  public static List<Quest> readAll(Path sheet) throws IOException {
    List<String> lines = Files.readAllLines(sheet);
    List<String> columns = List.of(lines.get(0).split(","));
    return lines.stream()
        .skip(1)
        .filter(line -> !line.isBlank())
        .map(line -> line.split(","))
        .map(
            cells ->
                new Quest(
                    cells[columns.indexOf("title")],
                    cells[columns.indexOf("target")],
                    Integer.parseInt(cells[columns.indexOf("count")])))
        .toList();
  }

  public int progressIn(Arena arena) {
    return Math.min(count, arena.defeatsOf(target));
  }
}
