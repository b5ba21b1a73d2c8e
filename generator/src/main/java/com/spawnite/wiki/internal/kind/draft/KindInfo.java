package com.spawnite.wiki.internal.kind.draft;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.WikiKind;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Plain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a source says of a kind.
 *
 * @param title the word for one entry
 * @param page its route in an engine's manual
 * @param icon the name of one of Lucide's icons
 * @param columns the properties that its comparison table shows; empty to have them chosen
 */
public record KindInfo(
    String name,
    @Nullable String title,
    @Nullable String plural,
    @Nullable String description,
    @Nullable String page,
    @Nullable String image,
    @Nullable String icon,
    List<String> columns) {
  /** Returns a kind of which nothing is known but its name. */
  public static KindInfo named(String name) {
    return read(name, DataNode.quiet(null));
  }

  /** Asks a game's own code, which may throw. */
  public static KindInfo of(String name, WikiKind kind) {
    List<String> columns = List.copyOf(requireNonNull(kind.columns(), "columns() returned null"));
    return new KindInfo(
        name, kind.title(), kind.plural(), kind.description(), kind.page(), null, null, columns);
  }

  public static KindInfo read(String name, DataNode kind) {
    return new KindInfo(
        name,
        kind.get("title").text(),
        kind.get("plural").text(),
        kind.get("description").text(),
        kind.get("page").text(),
        kind.get("image").text(),
        kind.get("icon").text(),
        kind.get("columns").texts());
  }

  /** Returns what {@link #read} reads, but for the columns. */
  public Map<String, @Nullable Object> json() {
    return Plain.object(
        "name", name,
        "title", title,
        "plural", plural,
        "description", description,
        "page", page,
        "image", image,
        "icon", icon);
  }

  /** Overrides what an earlier source says. A new title also discards the old plural. */
  public KindInfo over(KindInfo earlier) {
    KindInfo pictured = image != null || icon != null ? this : earlier;
    return new KindInfo(
        name,
        title != null ? title : earlier.title,
        title != null || plural != null ? plural : earlier.plural,
        description != null ? description : earlier.description,
        page != null ? page : earlier.page,
        pictured.image,
        pictured.icon,
        columns.isEmpty() ? earlier.columns : columns);
  }

  public String forOne(Messages messages) {
    return title != null ? title : messages.getOrElse("kind." + name + ".title", Words.title(name));
  }

  public String forSeveral(Messages messages) {
    if (plural != null) {
      return plural;
    }
    if (title == null) {
      return messages.getOrElse("kind." + name + ".plural", Words.plural(Words.title(name)));
    }
    return messages.language().isEnglish() ? Words.plural(title) : title;
  }
}
