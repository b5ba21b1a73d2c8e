package com.spawnite.wiki.internal.markdown;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** The anchors that other tools give a page's headings. */
public final class OtherAnchors {
  private OtherAnchors() {}

  /** Returns our anchor by each of theirs that the page does not have. */
  public static Map<String, String> of(Page page) {
    Map<String, String> ours = new TreeMap<>();
    add(page, OtherAnchors::inMkDocs, "_", ours);
    add(page, OtherAnchors::inVitePress, "-", ours);
    ours.keySet().removeAll(page.anchors());
    return ours;
  }

  private static void add(
      Page page, UnaryOperator<String> slugOf, String beforeCount, Map<String, String> ours) {
    Map<String, Integer> repeats = new HashMap<>();
    BiConsumer<String, String> heading =
        (text, anchor) -> {
          String slug =
              slugOf.apply(
                  Normalizer.normalize(text, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT));
          int count = repeats.merge(slug, 1, Integer::sum) - (slug.isEmpty() ? 0 : 1);
          ours.putIfAbsent(count == 0 ? slug : slug + beforeCount + count, anchor);
        };
    if (page.titleAnchor() != null) {
      heading.accept(
          Objects.requireNonNullElse(page.title(), page.titleAnchor()), page.titleAnchor());
    }
    page.sections().stream()
        .filter(section -> section.level() > 0 && !section.anchor().equals(page.titleAnchor()))
        .forEach(section -> heading.accept(section.heading(), section.anchor()));
  }

  /** MkDocs keeps only ASCII, and makes one hyphen of a run of spaces and hyphens. */
  private static String inMkDocs(String heading) {
    return heading.replaceAll("[^\\w\\s-]", "").strip().replaceAll("[-\\s]+", "-");
  }

  /**
   * VitePress makes a hyphen of punctuation. Like docsify, it puts an underscore before a first
   * digit.
   */
  private static String inVitePress(String heading) {
    return heading
        .replaceAll("\\p{M}", "")
        .replaceAll("[\\s\\p{Punct}“”‘’]+", "-")
        .replaceAll("^-|-$", "")
        .replaceFirst("^\\d", "_$0");
  }
}
