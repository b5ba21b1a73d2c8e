package com.spawnite.wiki.internal.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists a site's files language by language, and last what they share at its root: the manifest,
 * and a picture that only a translation shows. It keeps no language's wiki.
 */
public final class SharedFiles {
  private final ManifestJson manifest;
  private List<SiteFile> root;
  private final Map<OutputPath, SiteFile> files = new LinkedHashMap<>();
  private final Set<OutputPath> atRoot = new HashSet<>();
  private final boolean isBundle;

  /**
   * Starts with the language at the root.
   *
   * @param javaKinds for a bundle, the classes whose entries it holds; null for a site
   */
  public SharedFiles(Wiki wiki, @Nullable List<String> javaKinds, Problems problems) {
    isBundle = javaKinds != null;
    for (PageNode page : isBundle && !wiki.isEngineSite() ? wiki.pages() : List.<PageNode>of()) {
      // A game's bundle keeps its own pages too, from which a later site builds this version again.
      String text = page.page().standalone();
      if (page.source().equals(wiki.primary())
          && page.written().isMarkdown()
          && page.language() != null) {
        wiki.assets()
            .publish(
                new Assets.Asset(
                    new OutputPath("wiki/" + SafeNames.hashed(page.written().value()) + ".md"),
                    page.source(),
                    page.written(),
                    text == null ? null : () -> text.getBytes(UTF_8)));
      }
    }
    root =
        Site.of(wiki, isBundle, problems).files().stream()
            .filter(file -> !file.path().equals(ManifestJson.PATH))
            .toList();
    root.forEach(file -> atRoot.add(file.path()));
    manifest = new ManifestJson(wiki, javaKinds);
  }

  /** Returns the files of the language at the root, once. */
  public List<SiteFile> takeRoot() {
    List<SiteFile> taken = root;
    root = List.of();
    return taken;
  }

  /** Returns the files that wait for every language. */
  public List<SiteFile> rest() {
    return Stream.concat(
            files.values().stream(), Stream.of(SiteFile.text(ManifestJson.PATH, manifest::text)))
        .toList();
  }

  /** Returns the files in a further language's folder, and keeps those that the root lacks. */
  public List<SiteFile> addLanguage(Wiki wiki, Problems problems) {
    // An old version cannot be mended, so what is amiss in it is not reported.
    Site site = Site.of(wiki, isBundle, wiki.host() == null ? problems : new Problems());
    SiteLanguages languages = wiki.languages();
    if (wiki.host() == null) {
      checkSamePages(wiki, site, problems);
      manifest.addLanguage(wiki);
    }
    List<SiteFile> own = new ArrayList<>();
    for (SiteFile file : site.files()) {
      if (file.path().value().startsWith(languages.folder())) {
        own.add(file);
        atRoot.add(file.path());
        files.remove(file.path());
      } else if (!atRoot.contains(file.path())) {
        files.putIfAbsent(file.path(), file);
      }
    }
    return own;
  }

  /** The switch between languages keeps the address, so each must have all of the first's pages. */
  private static void checkSamePages(Wiki wiki, Site site, Problems problems) {
    SiteLanguages languages = wiki.languages();
    List<String> absent =
        languages.firstTitles().keySet().stream()
            .filter(page -> site.file(languages.fromRoot(page)) == null)
            .map(OutputPath::value)
            .sorted()
            .toList();
    if (!absent.isEmpty()) {
      problems.add(
          Code.MISSING_TRANSLATION,
          SettingsReader.place(wiki.primary().files()),
          "the language %s lacks pages that %s has: %s"
              .formatted(languages.own(), languages.all().get(0), Words.firstFew(absent)),
          "use no translated text in a kind's fields.name or in its where");
    }
  }
}
