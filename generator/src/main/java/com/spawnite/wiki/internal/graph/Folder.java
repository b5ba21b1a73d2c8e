package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A folder of guides or of the manual, as the sidebar shows it. */
public final class Folder {
  private final @Nullable Folder parent;
  private final String name;
  private final OutputPath url;
  private final @Nullable PageNode index;
  private final List<Item> items;

  public Folder(
      @Nullable Folder parent,
      String name,
      OutputPath url,
      @Nullable PageNode index,
      List<Item> items) {
    this.parent = parent;
    this.name = name;
    this.url = url;
    this.index = index;
    this.items = items;
  }

  public @Nullable Folder parent() {
    return parent;
  }

  public String title() {
    if (parent == null) {
      return name;
    }
    return index == null ? Words.title(name) : index.label();
  }

  /** Returns the page that lists it: its index's page where it has one, else a generated one. */
  public OutputPath url() {
    return url;
  }

  public @Nullable PageNode index() {
    return index;
  }

  /** Returns its pages and folders in the sidebar's order, without its index and hidden pages. */
  public List<Item> items() {
    return items;
  }

  /** One row of the sidebar: a page, or else a folder. */
  public record Item(
      String label, OutputPath url, @Nullable PageNode page, @Nullable Folder folder) {}
}
