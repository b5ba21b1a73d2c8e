package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.internal.graph.TranslatedPath;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What the further languages need at the site's root, such as a picture that only a translation
 * shows. It holds no language's wiki, so each can leave memory once it is written.
 */
public final class SharedFiles {
  final Map<OutputPath, SiteFile> files = new LinkedHashMap<>();

  /** Where each shared file is in the site, by its path in its source. */
  final Map<String, String> copies = new HashMap<>();

  /** The same for each translated page of the manual. */
  final Map<String, String> translations = new TreeMap<>();

  final Set<String> linkedFiles = new TreeSet<>();
  private final Set<OutputPath> atRoot = new HashSet<>();
  private final boolean isBundle;

  public SharedFiles(Site root) {
    isBundle = root.isBundle();
    root.files().forEach(file -> atRoot.add(file.path()));
  }

  /** Returns the files in a further language's folder, and keeps those that the root lacks. */
  public List<SiteFile> addLanguage(Wiki wiki, Problems problems) {
    Site site = Site.of(wiki, isBundle ? List.of() : null, null, problems);
    SiteLanguages languages = wiki.languages();
    checkSamePages(wiki, site, problems);
    for (Wiki.Asset asset : wiki.assets()) {
      String path = Words.composed(asset.path().value());
      String stored = languages.fromRoot(asset.url()).value();
      if (!stored.startsWith(languages.folder())) {
        copies.put(path, stored);
      } else if (asset.source().equals(wiki.primary())
          && TranslatedPath.of(asset.source(), asset.path()) != null) {
        translations.put(path, stored);
      }
    }
    if (isBundle) {
      linkedFiles.addAll(ManifestJson.linkedFiles(wiki));
    }
    List<SiteFile> own = new ArrayList<>();
    for (SiteFile file : site.files()) {
      if (file.path().value().startsWith(languages.folder())) {
        own.add(file);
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
