package com.spawnite.wiki.internal.emit;

import static com.spawnite.wiki.internal.emit.WikiJson.put;

import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.nav.NavData;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.release.Product;
import com.spawnite.wiki.internal.settings.Settings;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.LanguageTags;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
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
  private ManifestJson() {}

  /**
   * Returns the file's text.
   *
   * @param javaKinds for a bundle, the classes whose entries it holds; null for a site
   */
  static String text(Wiki wiki, @Nullable List<String> javaKinds, @Nullable SharedFiles shared) {
    Source primary = wiki.primary();
    Settings settings = wiki.settings();
    Map<String, Object> head = new LinkedHashMap<>();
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
        javaKinds != null ? wiki.catalog().labels().relations() : wiki.catalog().relations());
    put(
        head,
        "dependencies",
        wiki.sources().stream()
            .filter(source -> !source.equals(primary))
            .map(Source::name)
            .toList());
    put(head, "javaKinds", javaKinds);
    SourcePath pages = settings.pages().folder();
    put(
        head,
        "pagesFolder",
        pages == null || !wiki.isEngineSite()
            ? null
            : pages.value().isEmpty() ? "." : Words.composed(pages.value()));
    put(head, "nav", javaKinds == null ? null : NavData.store(wiki.nav()));
    Map<String, String> copies = copies(wiki);
    Set<String> linked = javaKinds == null ? new TreeSet<>() : linkedFiles(wiki);
    if (shared != null) {
      shared.copies.forEach(copies::putIfAbsent);
      linked.addAll(shared.linkedFiles);
    }
    if (javaKinds != null) {
      PresetTree.shippedBy(primary.files()).forEach(file -> copies.put(file.value(), file.value()));
    }
    put(head, "files", copies);
    put(
        head,
        "translations",
        shared == null || shared.translations.isEmpty() ? null : shared.translations);

    put(head, "linkedFiles", javaKinds == null ? null : linked);
    StringBuilder out = new StringBuilder("{\n");
    head.forEach(
        (key, value) ->
            out.append('"').append(key).append("\": ").append(Json.compact(value)).append(",\n"));
    out.append("\"pages\": [");
    List<PageNode> files =
        wiki.pages().stream()
            .filter(page -> page.role() != PageNode.Role.BODY && page.role() != PageNode.Role.NEWS)
            .toList();
    WikiJson.lines(out, files, ManifestJson::page);
    return out.append("]\n}\n").toString();
  }

  private static Object page(PageNode page) {
    Map<String, Object> json = new LinkedHashMap<>();
    // A reader of a bundle finds the manual's Markdown at this path.
    SourcePath source = page.role() == PageNode.Role.MANUAL ? page.address() : page.path();
    put(json, "source", Words.composed(source.value()));
    put(json, "url", page.url().url());
    put(json, "title", page.title());
    if (page.role() == PageNode.Role.MANUAL) {
      put(json, "route", page.route().toString());
      put(json, "sections", sections(page.page()));
    }
    return json;
  }

  /**
   * Lists the headings with their lines, so that a reader can cut out a section without a parser.
   */
  private static List<Object> sections(Page page) {
    Map<String, Integer> lines = new HashMap<>();
    for (Hole hole : page.holes()) {
      if (hole instanceof Hole.Id id) {
        lines.put(id.id(), id.place().line());
      }
    }
    List<Object> sections = new ArrayList<>();
    for (Page.Section section : page.sections()) {
      if (section.level() > 0 && lines.containsKey(section.anchor())) {
        Map<String, Object> json = new LinkedHashMap<>();
        put(json, "anchor", section.anchor());
        put(json, "level", section.level());
        put(json, "title", section.heading());
        put(json, "line", lines.get(section.anchor()));
        sections.add(json);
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
    for (Wiki.Asset asset : wiki.assets()) {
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
}
