package com.spawnite.wiki.internal.emit;

import static com.spawnite.wiki.internal.emit.WikiJson.put;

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
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes {@code manifest.json}: what the site is, and where each of its source's files went. */
final class ManifestJson {
  static final OutputPath PATH = new OutputPath("manifest.json");

  private final Map<String, Object> head = new LinkedHashMap<>();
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
    put(head, "formatVersion", Product.FORMAT_VERSION);
    put(head, "generator", Product.VERSION);
    put(head, "name", primary.name());
    put(head, "version", primary.knownVersion());
    put(head, "title", wiki.title());
    put(head, "bundle", javaKinds != null);
    String language = wiki.language().tag();
    List<String> languages = wiki.languages().all();
    put(head, "lang", language.equals(LanguageTags.ENGLISH) ? null : language);
    put(head, "languages", languages.equals(settings.languages().declared()) ? languages : null);
    put(head, "siteUrl", settings.siteUrl());
    put(head, "sourceUrl", settings.sourceUrl());
    put(head, "linkCodeSpans", settings.linkCodeSpans() ? null : false);
    put(
        head,
        "relations",
        javaKinds != null ? wiki.catalog().labels().relations() : relationsUsed(wiki));
    put(
        head,
        "dependencies",
        wiki.sources().stream()
            .filter(source -> !source.equals(primary))
            .map(Source::name)
            .toList());
    put(head, "javaKinds", javaKinds);
    SourcePath folder = settings.pages().folder();
    if (folder != null && wiki.isEngineSite()) {
      put(head, "pagesFolder", folder.value().isEmpty() ? "." : Words.composed(folder.value()));
    }
    put(head, "nav", javaKinds == null ? null : NavData.store(NavTargets.published(wiki)));
    Map<String, String> copied = new LinkedHashMap<>();
    settings
        .copy()
        .forEach(
            copy ->
                copied.put(
                    copy.from().value(), copy.to().value().isEmpty() ? "." : copy.to().value()));
    put(head, "copy", copied.isEmpty() || !wiki.isEngineSite() ? null : copied);
    copies = copies(wiki);
    linked = javaKinds == null ? null : linkedFiles(wiki);
    pages =
        wiki.pages().stream()
            .filter(page -> page.role() != PageNode.Role.BODY && page.role() != PageNode.Role.NEWS)
            .map(page -> page(page, wiki))
            .toList();
    if (javaKinds != null) {
      PresetTree.shippedBy(primary.files()).stream()
          .filter(file -> !primary.excludes(file))
          .forEach(file -> copies.put(file.value(), file.value()));
    }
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
    put(head, "files", copies);
    put(head, "translations", translations.isEmpty() ? null : translations);
    put(head, "linkedFiles", linked);
    StringBuilder out = new StringBuilder("{\n");
    head.forEach(
        (key, value) ->
            out.append('"').append(key).append("\": ").append(Json.compact(value)).append(",\n"));
    out.append("\"pages\": [");
    WikiJson.lines(out, pages, page -> page);
    return out.append("]\n}\n").toString();
  }

  private static Object page(PageNode page, Wiki wiki) {
    Map<String, Object> json = new LinkedHashMap<>();
    // A reader of a bundle finds the manual's Markdown at this path.
    SourcePath source = page.role() == PageNode.Role.MANUAL ? page.address() : page.path();
    put(json, "source", Words.composed(source.value()));
    put(json, "url", page.url().url());
    put(json, "title", page.title());
    if (page.role() == PageNode.Role.MANUAL) {
      put(json, "route", page.route().toString());
      put(json, "sections", sections(page, wiki));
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
    pairs
        .entrySet()
        .removeIf(pair -> !words.contains(pair.getKey()) && !words.contains(pair.getValue()));
    return pairs;
  }
}
