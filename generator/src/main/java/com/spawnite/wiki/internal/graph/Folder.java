package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A folder of guides or of the manual, or a group of their pages, as the sidebar shows it. */
public final class Folder {
  private final @Nullable Folder parent;
  private final String title;
  private final OutputPath url;
  private final @Nullable PageNode index;
  private final List<Item> items = new ArrayList<>();
  private final @Nullable SourcePath address;

  public Folder(
      @Nullable Folder parent,
      String title,
      OutputPath url,
      @Nullable PageNode index,
      @Nullable SourcePath address) {
    this.parent = parent;
    this.title = title;
    this.url = url;
    this.index = index;

    this.address = address;
  }

  public @Nullable Folder parent() {
    return parent;
  }

  public String title() {
    return title;
  }

  /** Returns its path under {@code wiki/} or {@code engine/}; null for a group. */
  public @Nullable SourcePath address() {
    return address;
  }

  /** Returns the page that lists it: its index's page where it has one, else a generated one. */
  public OutputPath url() {
    return url;
  }

  public @Nullable PageNode index() {
    return index;
  }

  /** Adds a row that leads to what has its place elsewhere. */
  public void addLink(String label, Target link) {
    items.add(new Item(label, url, null, null, link));
  }

  /** Returns its pages and folders in the sidebar's order, without its index and hidden pages. */
  public List<Item> items() {
    return items;
  }

  /**
   * One row of the sidebar: a page, a folder, or a link to what has its place elsewhere.
   *
   * @param url for a link, that of the folder that holds it
   */
  public record Item(
      String label,
      OutputPath url,
      @Nullable PageNode page,
      @Nullable Folder folder,
      @Nullable Target link) {
    public static Item of(String label, PageNode page) {
      return new Item(label, page.url(), page, null, null);
    }

    public static Item of(Folder folder) {
      return new Item(folder.title(), folder.url(), null, folder, null);
    }
  }
}
