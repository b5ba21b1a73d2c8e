package com.spawnite.wiki.internal.markdown;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The front matter values that the wiki uses. Text is kept exactly as it was typed.
 *
 * @param audience {@code players} or {@code developers}; null where the page does not say
 * @param slug the address that the page has in Docusaurus or Starlight
 * @param oldAddresses the addresses that forward to it
 * @param forTools the values that only a flavour reads: {@code id}, {@code parent} and {@code
 *     grand_parent}
 */
public record FrontMatter(
    @Nullable String title,
    @Nullable String description,
    boolean draft,
    List<String> aliases,
    List<String> tags,
    @Nullable Double sidebarOrder,
    @Nullable String sidebarLabel,
    boolean sidebarHidden,
    @Nullable String audience,
    @Nullable String slug,
    List<String> oldAddresses,
    Map<String, String> forTools) {
  public static final FrontMatter NONE =
      new FrontMatter(
          null, null, false, List.of(), List.of(), null, null, false, null, null, List.of(),
          Map.of());

  static final FrontMatter DRAFT =
      new FrontMatter(
          null, null, true, List.of(), List.of(), null, null, false, null, null, List.of(),
          Map.of());

  /**
   * Keeps a translation's own words, and takes the rest from its original. The original's names
   * become aliases.
   */
  FrontMatter translating(FrontMatter original, @Nullable String originalTitle) {
    List<String> names =
        Stream.of(aliases.stream(), original.aliases.stream(), Stream.ofNullable(originalTitle))
            .flatMap(some -> some)
            .distinct()
            .toList();
    return new FrontMatter(
        title,
        description,
        draft || original.draft,
        names,
        original.tags,
        original.sidebarOrder,
        sidebarLabel,
        original.sidebarHidden,
        original.audience,
        original.slug,
        original.oldAddresses,
        original.forTools);
  }
}
