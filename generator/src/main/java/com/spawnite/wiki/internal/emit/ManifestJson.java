package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.NavData;
import com.spawnite.wiki.internal.graph.place.NavTargets;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes {@code manifest.json}: what the site is, and where each of its source's files went. */
final class ManifestJson {
  static final OutputPath PATH = new OutputPath("manifest.json");

  private final Map<String, @Nullable Object> head = new LinkedHashMap<>();
  private final Map<String, String> copies;
  private final Map<String, String> translations = new TreeMap<>();
  private final @Nullable Set<String> linked;
  private final List<Object> pages;

  /**
   * Takes all that it needs from the wiki at the site's root.
   *
   * @param javaKinds for a bundle, the classes whose entries it holds; null for a site
   */
  ManifestJson(Wiki wiki, @Nullable List<String> javaKinds) {
    Source primary = wiki.primary();
    Settings settings = wiki.settings();
    boolean isBundle = javaKinds != null;
    head.put("formatVersion", Product.FORMAT_VERSION);
    head.put("generator", Product.VERSION);
    head.put("name", primary.name());
    head.put("version", primary.knownVersion());
    head.put("title", wiki.title());
    head.put("bundle", isBundle);
    String language = wiki.language().tag();
    List<String> languages = wiki.languages().all();
    head.put("lang", language.equals(LanguageTags.ENGLISH) ? null : language);
    head.put("languages", languages.equals(settings.languages().declared()) ? languages : null);
    head.put("siteUrl", settings.siteUrl());
    head.put("sourceUrl", settings.sourceUrl());
    head.put("linkCodeSpans", settings.linkCodeSpans() ? null : false);
    head.put("relations", isBundle ? wiki.catalog().labels().relations() : relationsUsed(wiki));
    Stream<Source> engines = wiki.sources().stream().filter(source -> !source.equals(primary));
    head.put("dependencies", engines.map(Source::name).toList());
    head.put("javaKinds", javaKinds);
    SourcePath folder = settings.pages().folder();
    if (folder != null && (wiki.isEngineSite() || isBundle)) {
      head.put("pagesFolder", orDot(Words.composed(folder.value())));
    }
    head.put("nav", isBundle ? NavData.store(NavTargets.published(wiki)) : null);
    Map<String, String> copied = new LinkedHashMap<>();
    settings.copy().forEach(copy -> copied.put(copy.from().value(), orDot(copy.to().value())));
    head.put("copy", copied.isEmpty() || !wiki.isEngineSite() ? null : copied);
    copies = copies(wiki);
    linked = isBundle ? linkedFiles(wiki) : null;
    pages =
        wiki.pages().stream()
            .filter(page -> page.role() != PageNode.Role.BODY && page.role() != PageNode.Role.NEWS)
            .map(page -> page(page, wiki, isBundle))
            .toList();
    if (isBundle) {
      PresetTree.shippedBy(primary.files()).stream()
          .filter(file -> !primary.excludes(file))
          .forEach(file -> copies.put(file.value(), file.value()));
    }
  }

  private static String orDot(String folder) {
    return folder.isEmpty() ? "." : folder;
  }

  /** Notes the files of a further language. */
  void addLanguage(Wiki wiki) {
    for (Assets.Asset asset : wiki.assets().published()) {
      String path = Words.composed(asset.path().value());
      String stored = wiki.languages().fromRoot(asset.url()).value();
      if (!stored.startsWith(wiki.languages().folder())) {
        copies.putIfAbsent(path, stored);
      } else if (asset.source().equals(wiki.primary())
          && TranslatedPath.of(asset.source(), asset.path()) != null) {
        translations.put(path, stored);
      }
    }
    if (linked != null) {
      linked.addAll(linkedFiles(wiki));
    }
  }

  String text() {
    head.put("files", copies);
    head.put("translations", translations.isEmpty() ? null : translations);
    head.put("linkedFiles", linked);
    StringBuilder out = new StringBuilder("{\n");
    head.values().removeIf(Objects::isNull);
    head.forEach((key, value) -> out.append('"' + key + "\": " + Json.compact(value) + ",\n"));
    out.append("\"pages\": [");
    WikiJson.lines(out, pages, page -> page);
    return out.append("]\n}\n").toString();
  }

  private static Object page(PageNode page, Wiki wiki, boolean isBundle) {
    Map<String, Object> json = new LinkedHashMap<>();
    // A reader of a bundle finds the manual's Markdown at this path.
    SourcePath source = page.role() == PageNode.Role.MANUAL ? page.address() : page.path();
    json.put("source", Words.composed(source.value()));
    json.put("url", page.url().url());
    json.put("title", page.title());
    // A later version must be able to hide this one where it hides what is in it.
    List<String> included =
        page.page().includes().stream()
            .filter(file -> file.isWhole() || file.path().isMarkdown())
            .map(file -> file.path().value())
            .distinct()
            .toList();
    if (isBundle && !included.isEmpty()) {
      json.put("includes", Map.of(page.written().value(), included));
    }
    if (page.role() == PageNode.Role.MANUAL) {
      json.put("route", page.route().toString());
      json.put("sections", sections(page, wiki));
    }
    return json;
  }

  /**
   * Lists the headings with their lines, so that a reader can cut out a section without a parser.
   */
  private static List<Object> sections(PageNode node, Wiki wiki) {
    String copy = node.page().standalone();
    Page page = node.page();
    if (copy != null) {
      page =
          node.path().extension().equals("mdx")
              ? wiki.parse("", copy, PageInput.Quirk.MDX)
              : wiki.parse("", copy);
    }
    Map<String, Integer> lines = new HashMap<>();
    for (Hole hole : page.holes()) {
      if (hole instanceof Hole.Id id) {
        lines.put(id.id(), id.place().line());
      }
    }
    List<Object> sections = new ArrayList<>();
    for (Page.Section section : page.sections()) {
      if (section.level() > 0 && lines.containsKey(section.anchor())) {
        sections.add(
            Plain.object(
                "anchor", section.anchor(),
                "level", section.level(),
                "title", section.heading(),
                "line", lines.get(section.anchor())));
      }
    }
    return sections;
  }

  /**
   * Lists the copied files that a game may need, except for the pages that lie at their own path.
   */
  private static Map<String, String> copies(Wiki wiki) {
    Map<String, String> copies = new TreeMap<>();
    Set<String> atOwnPath = new HashSet<>();
    for (Assets.Asset asset : wiki.assets().published()) {
      String path = Words.composed(asset.path().value());
      if (asset.path().isMarkdown() && asset.url().value().equals(path)) {
        atOwnPath.add(path);
      } else {
        copies.put(path, asset.url().value());
      }
    }
    copies.keySet().removeAll(atOwnPath);
    return copies;
  }

  static Set<String> linkedFiles(Wiki wiki) {
    Set<String> paths = new TreeSet<>();
    for (PageNode page : wiki.pages()) {
      for (Hole hole : page.page().holes()) {
        if (page.target(hole) instanceof Target.File file) {
          paths.add(file.path() + (file.isFolder() ? "/" : ""));
        }
      }
    }
    return paths;
  }

  /** A relation's label may tell of what is hidden, so only those of published links are named. */
  private static Map<String, String> relationsUsed(Wiki wiki) {
    Set<String> words = new HashSet<>();
    wiki.entries().forEach(entry -> entry.links().forEach(link -> words.add(link.word())));
    Map<String, String> pairs = new LinkedHashMap<>(wiki.catalog().relations());
    pairs.keySet().removeIf(word -> !words.contains(word) && !words.contains(pairs.get(word)));
    return pairs;
  }
}
