package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The files that tools and old links expect of a reference that {@code javadoc} wrote. */
final class JavadocFiles {
  /** Our search and our list of packages do the work of these pages. */
  private static final List<String> OVERVIEWS =
      Words.list(
          "overview-summary overview-tree allclasses-index allpackages-index index-all constant-values serialized-form help-doc");

  private JavadocFiles() {}

  static List<SiteFile> of(Wiki wiki) {
    List<EntryNode> packages = wiki.apiPackages();
    if (packages.isEmpty()) {
      return List.of();
    }
    List<SiteFile> files = new ArrayList<>();
    OVERVIEWS.forEach(
        name ->
            files.add(
                Forward.page(
                    new OutputPath(Doc.KIND + "/" + name + ".html"), SiteLayout.kind(Doc.KIND))));
    for (EntryNode home : packages) {
      if (home.url().value().endsWith("/package-summary.html")) {
        files.add(
            Forward.page(
                new OutputPath(home.url().value().replace("package-summary", "package-tree")),
                home.url()));
      }
    }
    files.add(
        SiteFile.text(
            new OutputPath(Doc.KIND + "/element-list"),
            () ->
                packages.stream()
                    .map(home -> home.name() + "\n")
                    .sorted()
                    .collect(Collectors.joining())));

    return files;
  }
}
