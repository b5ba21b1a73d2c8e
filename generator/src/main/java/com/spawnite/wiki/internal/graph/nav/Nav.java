package com.spawnite.wiki.internal.graph.nav;

import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.problem.Place;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The order, labels and groups that a source gives its pages, whichever file they were read from.
 *
 * @param sections by folder, from the pages' folder, which is itself the empty path
 */
public record Nav(Flavour flavour, Map<SourcePath, Section> sections, Tool tool) {
  public static final Nav NONE = new Nav(Flavour.NONE, Map.of(), Tool.NONE);

  /** The target that stands for the pages that no list names. */
  public static final String REST = "...";

  /** What is said of one folder. Without rows, it lists its own files. */
  public record Section(@Nullable String label, @Nullable Double position, List<Row> rows) {
    public static final Section NONE = new Section(null, null, List.of());
  }

  /**
   * One row of a list. One that has rows is a group.
   *
   * @param target a page, a folder, a file or an address, as it is written in the section's folder
   */
  public record Row(@Nullable String label, @Nullable String target, List<Row> rows, Place place) {}

  public Section section(SourcePath folder) {
    return sections.getOrDefault(folder, Section.NONE);
  }
}
