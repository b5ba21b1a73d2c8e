package com.spawnite.wiki.internal.path;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder inside a game or an engine: relative, with {@code /} between its names, and
 * never leading out.
 */
public record SourcePath(String value) implements Comparable<SourcePath> {
  public static final SourcePath ROOT = new SourcePath("");

  /** Follows a path that a user wrote from this folder. Returns null where it leaves the root. */
  public @Nullable SourcePath resolve(String relative) {
    SourcePath path = reach(relative);
    return path.isOutside() ? null : path;
  }

  /**
   * Follows a path that may lead to another module of a reactor, and then starts with {@code ..}.
   */
  public SourcePath reach(String relative) {
    Deque<String> names = new ArrayDeque<>(names());
    for (String name : relative.replace('\\', '/').split("/")) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
        names.removeLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return new SourcePath(String.join("/", names));
  }

  public boolean isOutside() {
    return value.equals("..") || value.startsWith("../");
  }

  public SourcePath child(String name) {
    return new SourcePath(value.isEmpty() ? name : value + "/" + name);
  }

  public SourcePath parent() {
    return new SourcePath(value.substring(0, Math.max(0, value.lastIndexOf('/'))));
  }

  public List<String> names() {
    return value.isEmpty() ? List.of() : Arrays.asList(value.split("/"));
  }

  public String fileName() {
    return value.substring(value.lastIndexOf('/') + 1);
  }

  /** Returns the file's name without its extension. */
  public String stem() {
    String name = fileName();
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? name : name.substring(0, dot);
  }

  /** Returns the extension in lower case and without its dot, or an empty string. */
  public String extension() {
    String name = fileName();
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  public boolean isMarkdown() {
    String extension = extension();
    return extension.equals("md") || extension.equals("mdx") || extension.equals("markdown");
  }

  public boolean isUnder(SourcePath folder) {
    int length = folder.value.length();
    return length == 0 || (value.startsWith(folder.value) && value.startsWith("/", length));
  }

  public boolean isOrIsUnder(SourcePath folder) {
    return equals(folder) || isUnder(folder);
  }

  /** Returns this path as seen from a folder that it is under. */
  public SourcePath within(SourcePath folder) {
    return folder.value.isEmpty()
        ? this
        : new SourcePath(value.substring(folder.value.length() + 1));
  }

  @Override
  public int compareTo(SourcePath other) {
    return value.compareTo(other.value);
  }

  @Override
  public String toString() {
    return value;
  }
}
