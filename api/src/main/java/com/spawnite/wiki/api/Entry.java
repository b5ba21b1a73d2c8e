package com.spawnite.wiki.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a game has: an item, a behaviour, a quest. Immutable; made by a {@link Builder}.
 */
public final class Entry {
  private final EntryId id;
  private final @Nullable String title;
  private final @Nullable String description;
  private final @Nullable String page;
  private final @Nullable String source;
  private final @Nullable String image;
  private final @Nullable String phase;
  private final @Nullable String body;
  private final @Nullable EntryId parent;
  private final @Nullable Object properties;
  private final List<Link> links;
  private final List<String> usedBy;

  private Entry(Builder builder) {
    id = builder.id;
    title = builder.title;
    description = builder.description;
    page = builder.page;
    source = builder.source;
    image = builder.image;
    phase = builder.phase;
    body = builder.body;
    parent = builder.parent;
    properties = builder.properties;
    links = List.copyOf(builder.links);
    usedBy = List.copyOf(builder.usedBy);
  }

  /** Starts the entry of this kind and name. */
  public static Builder builder(String kind, String name) {
    return new Builder(new EntryId(kind, name));
  }

  /** Starts a copy of this entry. */
  public Builder toBuilder() {
    return new Builder(id)
        .title(title)
        .description(description)
        .page(page)
        .source(source)
        .image(image)
        .phase(phase)
        .body(body)
        .parent(parent)
        .properties(properties)
        .links(links)
        .usedBy(usedBy);
  }

  /** Returns its kind and name. */
  public EntryId id() {
    return id;
  }

  /** Returns what readers see in place of the name in words. */
  public @Nullable String title() {
    return title;
  }

  /** Returns one line that says what it is. */
  public @Nullable String description() {
    return description;
  }

  /**
   * Returns the route of its page in an engine's manual, such as {@code /engine/world/#systems}.
   */
  public @Nullable String page() {
    return page;
  }

  /** Returns the file that defines it, from the game's folder. */
  public @Nullable String source() {
    return source;
  }

  /** Returns its picture, from the game's folder. */
  public @Nullable String image() {
    return image;
  }

  /** Returns its page's text, in Markdown. A page's file takes its place. */
  public @Nullable String body() {
    return body;
  }

  /** Returns the phase in which a system runs. */
  public @Nullable String phase() {
    return phase;
  }

  /** Returns the entry that this one is a part of. */
  public @Nullable EntryId parent() {
    return parent;
  }

  /** Returns its own data, as given to {@link Builder#properties}. */
  public @Nullable Object properties() {
    return properties;
  }

  /** Returns its references, other than to its parent and its parts. */
  public List<Link> links() {
    return links;
  }

  /** Returns the keys, in {@link World#entities}, of the entities that carry it. */
  public List<String> usedBy() {
    return usedBy;
  }

  /** Tells whether the other is an entry whose fields, including its properties, are all equal. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Entry entry && fields().equals(entry.fields());
  }

  /** Hashes only the id, because the properties may be mutable or may contain a cycle. */
  @Override
  public int hashCode() {
    return id.hashCode();
  }

  private List<@Nullable Object> fields() {
    return Arrays.asList(
        id,
        title,
        description,
        page,
        source,
        image,
        phase,
        body,
        parent,
        properties,
        links,
        usedBy);
  }

  @Override
  public String toString() {
    return id.toString();
  }

  /** Collects the fields of an entry. All but the kind and the name are optional. */
  public static final class Builder {
    private final EntryId id;
    private @Nullable String title;
    private @Nullable String description;
    private @Nullable String page;
    private @Nullable String source;
    private @Nullable String image;
    private @Nullable String phase;
    private @Nullable String body;
    private @Nullable EntryId parent;
    private @Nullable Object properties;
    private List<Link> links = new ArrayList<>();
    private List<String> usedBy = List.of();

    private Builder(EntryId id) {
      this.id = id;
    }

    /** Sets what readers see in place of the name in words. */
    public Builder title(@Nullable String title) {
      this.title = title;
      return this;
    }

    /** Sets one line that says what it is. */
    public Builder description(@Nullable String description) {
      this.description = description;
      return this;
    }

    /** Sets the route of its page in an engine's manual. */
    public Builder page(@Nullable String page) {
      this.page = page;
      return this;
    }

    /** Sets the file that defines it, from the game's folder. */
    public Builder source(@Nullable String source) {
      this.source = source;
      return this;
    }

    /** Sets its picture, from the game's folder. */
    public Builder image(@Nullable String image) {
      this.image = image;
      return this;
    }

    /** Sets its page's text, in Markdown. A page's file takes its place. */
    public Builder body(@Nullable String body) {
      this.body = body;
      return this;
    }

    /** Sets the phase in which a system runs. */
    public Builder phase(@Nullable String phase) {
      this.phase = phase;
      return this;
    }

    /** Sets the entry that this one is a part of. */
    public Builder parent(@Nullable EntryId parent) {
      this.parent = parent;
      return this;
    }

    /**
     * Sets its own data: any record, bean or map. A lambda in it is shown as {@code "function"},
     * and a cycle is cut.
     */
    public Builder properties(@Nullable Object properties) {
      this.properties = properties;
      return this;
    }

    /** Adds a link to the entry of this kind and name. */
    public Builder link(String kind, String name, @Nullable String relation) {
      return link(new Link(new EntryId(kind, name), relation));
    }

    /** Adds a link. */
    public Builder link(Link link) {
      links.add(link);
      return this;
    }

    /** Replaces all links. */
    public Builder links(Collection<Link> links) {
      this.links = new ArrayList<>(links);
      return this;
    }

    /** Sets the keys of the entities that carry it. */
    public Builder usedBy(Collection<String> usedBy) {
      this.usedBy = List.copyOf(usedBy);
      return this;
    }

    /** Returns the entry. */
    public Entry build() {
      return new Entry(this);
    }
  }
}
