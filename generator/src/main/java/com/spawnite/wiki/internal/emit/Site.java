package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.internal.emit.html.HtmlEmitter;
import com.spawnite.wiki.internal.emit.search.SearchEmitter;
import com.spawnite.wiki.internal.emit.twin.TwinEmitter;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.SiteLanguages;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.PresetTree;
import com.spawnite.wiki.internal.text.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every file of a site, by path. No content is made until it is asked for. */
public final class Site {
  private final Wiki wiki;
  private final ManifestJson manifest;
  private final boolean isBundle;
  private final Map<OutputPath, SiteFile> files = new LinkedHashMap<>();

  /**
   * An emitter, and when the dev server asks it for its files.
   *
   * @param onRequestFor the paths whose first request makes it list its files; null to list them
   *     after each load
   */
  record Output(Emitter emitter, @Nullable Predicate<String> onRequestFor) {}

  /** Returns every emitter. Those with the slowest files come first. */
  static List<Output> outputs() {
    return List.of(
        new Output(new SearchEmitter(), path -> path.startsWith(SiteLayout.SEARCH + "/")),
        new Output(new HtmlEmitter(), null),
        new Output(new TwinEmitter(), path -> true));
  }

  Site(Wiki wiki, @Nullable List<String> javaKinds, List<Output> outputs, Problems problems) {
    this.wiki = wiki;
    this.manifest = new ManifestJson(wiki, javaKinds);
    this.isBundle = javaKinds != null;
    // The slowest single files come first, so that no thread is left alone with one at the end.
    add(SiteFile.text(new OutputPath("wiki.json"), () -> WikiJson.text(wiki)));
    if (wiki.languages().isAtRoot()) {
      add(SiteFile.text(new OutputPath("manifest.json"), manifest::text));
    }
    for (Output output : outputs) {
      output.emitter().files(wiki, problems).forEach(this::add);
    }
    for (Wiki.Asset asset : wiki.assets()) {
      checkReadable(asset, problems);
      Supplier<byte[]> sprite = asset.sprite();
      add(
          sprite != null
              ? new SiteFile(asset.url(), sprite)
              : new SiteFile(asset.url(), asset.source().files(), asset.path()));
    }
    if (isBundle) {
      // A game reads every language's entries from the bundle's root.
      new TreeMap<>(wiki.catalog().bundleFiles().get())
          .forEach(
              (path, bytes) ->
                  add(new SiteFile(wiki.languages().shared(new OutputPath(path)), () -> bytes)));
    }
    checkLanguageFolders(problems);
  }

  public static Site of(Wiki wiki, Problems problems) {
    return new Site(wiki, null, outputs(), problems);
  }

  /**
   * Returns the site, and all that a game needs to read it as an engine.
   *
   * @param javaKinds the classes whose entries it holds
   */
  public static Site bundle(Wiki wiki, List<String> javaKinds, Problems problems) {
    Site site = new Site(wiki, javaKinds, outputs(), problems);
    FileTree own = wiki.primary().files();
    for (SourcePath file : PresetTree.shippedBy(own)) {
      site.add(new SiteFile(new OutputPath(file.value()), own, file));
    }
    return site;
  }

  /**
   * Returns the files in a further language's folder. Of the files that languages share, this site
   * takes over those that it lacks, such as a picture that only a translation shows.
   */
  public List<SiteFile> addLanguage(Wiki other, Problems problems) {
    Site site = new Site(other, isBundle ? List.of() : null, outputs(), problems);
    manifest.addLanguage(other);
    checkSamePages(site, problems);
    List<SiteFile> own = new ArrayList<>();
    for (SiteFile file : site.files.values()) {
      if (file.path().value().startsWith(other.languages().folder())) {
        own.add(file);
      } else {
        files.putIfAbsent(file.path(), file);
      }
    }
    return own;
  }

  /** The switch between languages keeps the address, so each must have all of the first's pages. */
  private void checkSamePages(Site other, Problems problems) {
    SiteLanguages languages = other.wiki.languages();
    List<String> absent =
        languages.firstTitles().keySet().stream()
            .filter(page -> other.file(languages.fromRoot(page)) == null)
            .map(OutputPath::value)
            .sorted()
            .toList();
    if (!absent.isEmpty()) {
      problems.add(
          Code.MISSING_TRANSLATION,
          SettingsReader.place(wiki.primary().files()),
          "the language "
              + languages.own()
              + " lacks pages that "
              + languages.all().get(0)
              + " has: "
              + Words.firstFew(absent),
          "use no translated text in a kind's fields.name or in its where");
    }
  }

  private void checkLanguageFolders(Problems problems) {
    for (KindNode kind : wiki.kinds()) {
      String folder = kind.url().value().replaceFirst("/.*", "");
      if (wiki.languages().all().stream().skip(1).anyMatch(folder::equalsIgnoreCase)) {
        problems.add(
            Code.INVALID_SETTING,
            SettingsReader.place(wiki.primary().files()),
            "the kind " + kind.name() + " and a language both need the folder " + folder + "/",
            "write the language with its region, as in de-DE, or rename the kind");
      }
    }
  }

  public List<SiteFile> files() {
    return List.copyOf(files.values());
  }

  public @Nullable SiteFile file(OutputPath path) {
    return files.get(path);
  }

  private void add(SiteFile named) {
    SiteFile file = named.at(wiki.languages().fromRoot(named.path()));
    if (files.putIfAbsent(file.path(), file) != null) {
      throw new IllegalStateException("Two files of the site have the path " + file.path());
    }
  }

  private static void checkReadable(Wiki.Asset asset, Problems problems) {
    FileTree source = asset.source().files();
    Path file = source.onDisk(asset.path());
    if (file != null && asset.sprite() == null && !Files.isReadable(file)) {
      problems.add(
          Code.UNREADABLE_FILE,
          source.place(asset.path()),
          "cannot be read",
          "check that you may read it");
    }
  }
}
