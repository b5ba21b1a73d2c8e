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
public record Nav(Tool tool, Map<SourcePath, Section> sections) {
  public static final Nav NONE = new Nav(Tool.NONE, Map.of());

  /** The target that stands for the pages that no list names. */
  public static final String REST = "...";

  /** The tool that the pages were written for, where it changes how they are read or sorted. */
  public enum Tool {
    NONE,
    MKDOCS,
    DOCUSAURUS,
    DOCSIFY,
    GITHUB_WIKI
  }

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
