package com.spawnite.wiki.request;

import com.spawnite.wiki.api.WikiKinds;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names a game or an engine, and all else that its wiki is made from. Immutable. */
public final class WikiRequest {
  private final Builder values;

  private WikiRequest(Builder values) {
    this.values = new Builder(values);
  }

  /** Starts a request for the game or the engine in this folder. */
  public static Builder builder(Path folder) {
    return new Builder(folder);
  }

  /** Starts a copy of this request. */
  public Builder toBuilder() {
    return new Builder(values);
  }

  /** Returns the game's or the engine's folder, as an absolute path. */
  public Path folder() {
    return values.folder;
  }

  /** Returns what {@link Builder#name} set. */
  public @Nullable String name() {
    return values.name;
  }

  /** Returns what {@link Builder#version} set. */
  public @Nullable String version() {
    return values.version;
  }

  /** Returns what {@link Builder#engine} added, in order. */
  public List<Engine> engines() {
    return List.copyOf(values.engines);
  }

  /** Returns what {@link Builder#classpath} set. */
  public List<Path> classpath() {
    return values.classpath;
  }

  /** Returns what {@link Builder#sourceRoots} set, by folder. */
  public Map<Path, List<Path>> sourceRoots() {
    return Collections.unmodifiableMap(values.sourceRoots);
  }

  /** Returns what {@link Builder#release} added, by coordinates. */
  public Map<String, Path> releases() {
    return Collections.unmodifiableMap(values.releases);
  }

  /** Returns what {@link Builder#kinds} set. */
  public WikiKinds kinds() {
    return values.kinds;
  }

  /** Returns what {@link Builder#url} set. */
  public @Nullable URI url() {
    return values.url;
  }

  /** Returns what {@link Builder#title} set. */
  public @Nullable String title() {
    return values.title;
  }

  /** Returns what {@link Builder#siteUrl} set. */
  public @Nullable String siteUrl() {
    return values.siteUrl;
  }

  /** Returns what {@link Builder#sourceUrl} set. */
  public @Nullable String sourceUrl() {
    return values.sourceUrl;
  }

  /** Returns what {@link Builder#audience} set. */
  public @Nullable String audience() {
    return values.audience;
  }

  /** Returns what {@link Builder#lang} set. */
  public @Nullable String lang() {
    return values.lang;
  }

  /** Returns what {@link Builder#baseline} set. */
  public @Nullable Path baseline() {
    return values.baseline;
  }

  /** Returns what {@link Builder#strict} set. */
  public boolean strict() {
    return values.strict;
  }

  /** Returns what {@link Builder#force} set. */
  public boolean force() {
    return values.force;
  }

  /** Returns what {@link Builder#progress} set. */
  public Progress progress() {
    return values.progress;
  }

  /** An engine or an add-on that the wiki includes. */
  public static final class Engine {
    private final Path path;
    private final @Nullable String name;
    private final @Nullable String version;
    private final List<Path> classpath;

    private Engine(
        Path path, @Nullable String name, @Nullable String version, List<Path> classpath) {
      this.path = path.toAbsolutePath().normalize();
      this.name = name;
      this.version = version;
      this.classpath = List.copyOf(classpath);
    }

    /** Returns its jar, class folder, built site or source folder, as an absolute path. */
    public Path path() {
      return path;
    }

    /** Returns the name given to a source folder. */
    public @Nullable String name() {
      return name;
    }

    /** Returns the version given to a source folder. */
    public @Nullable String version() {
      return version;
    }

    /** Returns where the Java kinds of a source folder are. */
    public List<Path> classpath() {
      return classpath;
    }
  }

  /** Collects a request. All but the folder is optional. */
  public static final class Builder {
    private final Path folder;
    private final List<Engine> engines = new ArrayList<>();
    private final Map<Path, List<Path>> sourceRoots = new LinkedHashMap<>();
    private final Map<String, Path> releases = new LinkedHashMap<>();
    private List<Path> classpath = List.of();
    private WikiKinds kinds = new WikiKinds();
    private Progress progress = (stage, done, total) -> {};
    private @Nullable String name;
    private @Nullable String version;
    private @Nullable URI url;
    private @Nullable String title;
    private @Nullable String siteUrl;
    private @Nullable String sourceUrl;
    private @Nullable Path baseline;
    private @Nullable String audience;
    private @Nullable String lang;
    private boolean strict;
    private boolean force;

    private Builder(Path folder) {
      this.folder = folder.toAbsolutePath().normalize();
    }

    private Builder(Builder other) {
      folder = other.folder;
      engines.addAll(other.engines);
      releases.putAll(other.releases);
      sourceRoots.putAll(other.sourceRoots);
      classpath = other.classpath;
      kinds = other.kinds;
      progress = other.progress;
      name = other.name;
      version = other.version;
      url = other.url;
      title = other.title;
      siteUrl = other.siteUrl;
      sourceUrl = other.sourceUrl;
      baseline = other.baseline;
      audience = other.audience;
      lang = other.lang;
      strict = other.strict;
      force = other.force;
    }

    /**
     * Sets the name in the manifest; by default the one in {@code package.json}, else the title.
     */
    public Builder name(@Nullable String name) {
      this.name = name;
      return this;
    }

    /** Sets the version in the manifest; by default the one in {@code package.json}. */
    public Builder version(@Nullable String version) {
      this.version = version;
      return this;
    }

    /**
     * Adds an engine or an add-on, after those that it depends on.
     *
     * @param path a jar, a class folder, a built site or an engine's source folder
     */
    public Builder engine(Path path) {
      engines.add(new Engine(path, null, null, List.of()));
      return this;
    }

    /**
     * Adds an engine's source folder, with what its bundle would say of it.
     *
     * @param classpath its classes, then all that they need
     */
    public Builder engine(Path folder, String name, String version, List<Path> classpath) {
      engines.add(new Engine(folder, name, version, classpath));
      return this;
    }

    /** Sets the jars and folders in which to find {@code WikiKind} services and bundles. */
    public Builder classpath(List<Path> classpath) {
      this.classpath = classpath.stream().map(path -> path.toAbsolutePath().normalize()).toList();
      return this;
    }

    /**
     * Says where the Java source of the game's or an engine's folder is, unless its {@code
     * javaSources} does.
     */
    public Builder sourceRoots(Path module, List<Path> roots) {
      sourceRoots.put(
          module.toAbsolutePath().normalize(), roots.stream().map(Path::toAbsolutePath).toList());
      return this;
    }

    /** Gives the jar that a build tool resolved for Maven coordinates under {@code versions}. */
    public Builder release(String coordinates, Path jar) {
      releases.put(coordinates, jar.toAbsolutePath().normalize());
      return this;
    }

    /** Sets kinds that are registered in code. They are asked for anew in each build. */
    public Builder kinds(WikiKinds kinds) {
      this.kinds = kinds;
      return this;
    }

    /** Reads the entries from the dev server of a running game, in place of its dump. */
    public Builder url(@Nullable URI url) {
      this.url = url;
      return this;
    }

    /** Overrides {@code title} in {@code wiki.yml}. */
    public Builder title(@Nullable String title) {
      this.title = title;
      return this;
    }

    /** Overrides {@code siteUrl} in {@code wiki.yml}. */
    public Builder siteUrl(@Nullable String siteUrl) {
      this.siteUrl = siteUrl;
      return this;
    }

    /** Overrides {@code sourceUrl} in {@code wiki.yml}. */
    public Builder sourceUrl(@Nullable String sourceUrl) {
      this.sourceUrl = sourceUrl;
      return this;
    }

    /**
     * Adds a <i>What's new</i> page.
     *
     * @param baseline an earlier version: a game's folder, a built site, a {@code wiki.json} or a
     *     jar
     */
    public Builder baseline(@Nullable Path baseline) {
      this.baseline = baseline == null ? null : baseline.toAbsolutePath().normalize();
      return this;
    }

    /** Overrides {@code audience} in {@code wiki.yml}: {@code players} or {@code developers}. */
    public Builder audience(@Nullable String audience) {
      this.audience = audience;
      return this;
    }

    /**
     * Reads the wiki in one language alone, such as {@code de} or {@code pt_BR}. A bundle always
     * has all of its languages.
     */
    public Builder lang(@Nullable String lang) {
      this.lang = lang;
      return this;
    }

    /** Makes a warning fail the build, as an error does. */
    public Builder strict(boolean strict) {
      this.strict = strict;
      return this;
    }

    /** Builds even where no input seems to have changed since the last build. */
    public Builder force(boolean force) {
      this.force = force;
      return this;
    }

    /** Sets the listener for the build's progress. */
    public Builder progress(Progress progress) {
      this.progress = progress;
      return this;
    }

    /** Returns the request. */
    public WikiRequest build() {
      return new WikiRequest(this);
    }
  }
}
