package com.spawnite.wiki.internal.source;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.settings.Settings;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One contributor to a wiki: the game, an add-on or the engine. A build has them in order, each
 * after those it depends on, and the one being built last.
 *
 * @param settings its own {@code wiki.yml}; for a bundle, what its manifest says
 */
public record Source(
    Role role, String name, @Nullable String version, FileTree files, Settings settings) {
  /** What a source is, which says where its entries and pages are. */
  public enum Role {
    /** A game's folder: {@code registries/} and {@code wiki/}. */
    GAME,
    /** An engine's source folder: {@code registries/} and {@code engine/}. */
    ENGINE,
    /** What {@code bundle} made of an engine's folder. */
    BUNDLE,
    /** The bundle or the built site of an old version of the game itself. */
    RELEASE,
    /** A built site that is no bundle: its entries are in {@code wiki.json}. */
    SITE
  }

  /** Returns the version as a manifest has it, so that a folder and its bundle read alike. */
  public String knownVersion() {
    return version == null ? "0.0.0" : version;
  }

  /** Returns the folder that holds its pages. */
  public SourcePath pagesFolder() {
    return Objects.requireNonNullElse(
        settings.pages().folder(), new SourcePath(isEngine() ? "engine" : "wiki"));
  }

  /**
   * Tells whether {@code exclude} names a path, from the source's folder or from that of its pages.
   */
  public boolean excludes(SourcePath path) {
    return !settings.exclude().isEmpty()
        && (settings.excludes(path)
            || Stream.of(pagesFolder(), new SourcePath("wiki"))
                .anyMatch(
                    folder -> path.isUnder(folder) && settings.excludes(path.within(folder))));
  }

  public boolean isEngine() {
    return role != Role.GAME && role != Role.RELEASE;
  }

  /** Tells whether its pages can be edited here. Only then are their problems reported. */
  public boolean isEditable() {
    return role == Role.GAME || role == Role.ENGINE;
  }

  // Identity is enough, since no two sources of a build are equal, and it is much faster.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  /** Returns what its preset's code made of it. */
  public Import imported() {
    return files instanceof PresetTree tree ? tree.made() : new Import();
  }
}
