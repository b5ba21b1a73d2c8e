package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.internal.emit.html.HtmlEmitter;
import com.spawnite.wiki.internal.emit.search.SearchEmitter;
import com.spawnite.wiki.internal.emit.twin.TwinEmitter;
import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.Assets;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.PresetTree;
import java.nio.file.Files;
import java.nio.file.Path;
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

  Site(Wiki wiki, boolean isBundle, List<Output> outputs, Problems problems) {
    this.wiki = wiki;

    // The slowest single files come first, so that no thread is left alone with one at the end.
    add(SiteFile.text(new OutputPath("wiki.json"), () -> WikiJson.text(wiki)));
    if (wiki.languages().isAtRoot()) {
      add(SiteFile.text(ManifestJson.PATH, () -> new ManifestJson(wiki, null).text()));
    }
    for (Output output : outputs) {
      output.emitter().files(wiki, problems).forEach(this::add);
    }
    for (Assets.Asset asset : wiki.assets().published()) {
      checkReadable(asset, problems);
      Supplier<byte[]> made = asset.made();
      if (!files.containsKey(wiki.languages().fromRoot(asset.url()))) {
        add(
            made != null
                ? new SiteFile(asset.url(), made)
                : new SiteFile(asset.url(), asset.source().files(), asset.path()));
      } else if (asset.source().equals(wiki.primary())) {
        problems.add(
            Code.INVALID_SETTING,
            SettingsReader.place(wiki.primary().files()),
            "copy puts %s at %s, where the site has a file of its own"
                .formatted(asset.path(), asset.url()),
            "give it another address");
      }
    }
    if (isBundle) {
      // A game reads every language's entries from the bundle's root.
      new TreeMap<>(wiki.catalog().bundleFiles().get())
          .forEach(
              (path, bytes) ->
                  add(new SiteFile(wiki.languages().shared(new OutputPath(path)), () -> bytes)));
    }
    if (isBundle && wiki.languages().isAtRoot()) {
      FileTree own = wiki.primary().files();
      for (SourcePath file : PresetTree.shippedBy(own)) {
        if (!wiki.primary().excludes(file)) {
          add(new SiteFile(new OutputPath(file.value()), own, file));
        }
      }
    }

    checkLanguageFolders(problems);
  }

  /** Returns the site or the bundle in one language. */
  public static Site of(Wiki wiki, boolean isBundle, Problems problems) {
    return new Site(wiki, isBundle, outputs(), problems);
  }

  private void checkLanguageFolders(Problems problems) {
    for (KindNode kind : wiki.kinds()) {
      String folder = kind.url().value().replaceFirst("/.*", "");
      if (wiki.languages().all().stream().skip(1).anyMatch(folder::equalsIgnoreCase)
          || (folder.equals("v") && !wiki.versions().isEmpty())) {
        problems.add(
            Code.INVALID_SETTING,
            SettingsReader.place(wiki.primary().files()),
            "the kind "
                + kind.name()
                + " and "
                + (folder.equals("v") ? "the versions" : "a language")
                + " both need the folder "
                + folder
                + "/",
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

  private static void checkReadable(Assets.Asset asset, Problems problems) {
    FileTree source = asset.source().files();
    Path file = source.onDisk(asset.path());
    if (file != null && asset.made() == null && !Files.isReadable(file)) {
      problems.add(
          Code.UNREADABLE_FILE,
          source.place(asset.path()),
          "cannot be read",
          "check that you may read it");
    }
  }
}
