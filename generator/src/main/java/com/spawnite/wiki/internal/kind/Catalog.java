package com.spawnite.wiki.internal.kind;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.api.World;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.draft.KindInfo;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Every kind and entry of a build, merged. Each link and parent names an entry that is here, no
 * parents form a cycle, and all properties and traits are {@linkplain Values plain values}.
 *
 * @param kinds the built-in kinds and then the others, including those that have no entry
 * @param relations the pairs of words from every source's settings
 * @param labels the last source's words in the catalog's language
 * @param texts by its key, whether the language has each of the last source's texts that are used
 * @param withheld what each kind keeps out of every site
 * @param bundleFiles what a bundle of the last source must hold, by path from the bundle's root,
 *     for a game to read the same entries from it as from the source's folder
 */
public record Catalog(
    List<Kind> kinds,
    List<Listed> entries,
    World world,
    Map<String, String> relations,
    Labels labels,
    Map<String, Boolean> texts,
    Map<String, Withheld> withheld,
    Map<String, KindStyle> styles,
    Supplier<Map<String, byte[]>> bundleFiles) {

  /** Returns a part of this catalog. */
  public Catalog with(List<Kind> kinds, List<Listed> entries, World world) {
    return new Catalog(
        kinds, entries, world, relations, labels, texts, withheld, styles, bundleFiles);
  }

  /** Returns one source's entries. */
  public Catalog of(Source source) {
    List<Listed> own = entries.stream().filter(it -> it.origin().source().equals(source)).toList();
    return with(kinds, own, world);
  }

  /** One kind, and whether the game has a registry, data or code that lists it. */
  public record Kind(KindInfo info, boolean registeredByGame) {
    public String name() {
      return info.name();
    }
  }

  /**
   * One entry, and what the site needs to know about it beyond its fields.
   *
   * @param valueLinks the entries that a property's value made links to, by the value's dotted path
   * @param spellings how its data names the entries that it links to, where that is not their name
   * @param inherited the name of the record that gave each inherited value, by its dotted path
   */
  public record Listed(
      Entry entry,
      Origin origin,
      @Nullable Body body,
      Map<String, List<EntryId>> valueLinks,
      Map<EntryId, String> spellings,
      Map<String, String> inherited) {
    /** Returns its comment in Java source, if that is its body. */
    public @Nullable Doc doc() {
      return body == null ? null : body.doc();
    }

    /** Makes an entry that comes from no data. */
    public Listed(Entry entry, Origin origin) {
      this(entry, origin, null, Map.of(), Map.of(), Map.of());
    }
  }

  /**
   * Prose from a data file, shown as an entry's page where it has no file.
   *
   * @param markdown the prose, already converted where it was text or BBCode
   * @param file the data file, from which its relative links start
   */
  public record Body(String markdown, SourcePath file, @Nullable Doc doc) {}
}
