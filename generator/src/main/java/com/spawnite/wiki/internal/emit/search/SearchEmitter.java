package com.spawnite.wiki.internal.emit.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.concurrent.Lazy;
import com.spawnite.wiki.internal.emit.DataScript;
import com.spawnite.wiki.internal.emit.Emitter;
import com.spawnite.wiki.internal.emit.SiteFile;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.value.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** The search index and the script that reads it. */
public final class SearchEmitter implements Emitter {
  private static final String SOURCES = "/com/spawnite/wiki/theme/search/";
  private static final List<String> MODULES =
      List.of("words.js", "names.js", "excerpt.js", "sections.js", "engine.js");

  @Override
  public List<SiteFile> files(Wiki wiki, Problems problems) {
    Corpus corpus = new Corpus(wiki);
    Lazy<TermIndex> terms = new Lazy<>(() -> new TermIndex(corpus));
    List<SiteFile> files = new ArrayList<>();
    files.add(SiteFile.text(path("engine"), SearchEmitter::engine));
    files.add(
        DataScript.file(path("entries"), () -> Json.compact(IndexFiles.entries(wiki, corpus))));
    files.add(
        DataScript.file(
            path("directory"), () -> Json.compact(IndexFiles.directory(corpus, terms.get()))));
    for (int i = 0; i < corpus.shardCount(); i++) {
      int shard = i;
      files.add(
          DataScript.file(path("terms/" + i), () -> IndexFiles.shard(terms.get().shard(shard))));
    }
    for (int i = 0; i < corpus.chunkCount(); i++) {
      int chunk = i;
      files.add(
          DataScript.file(path("text/" + i), () -> Json.compact(IndexFiles.chunk(corpus, chunk))));
    }
    return files;
  }

  private static OutputPath path(String name) {
    return new OutputPath(SiteLayout.SEARCH + "/" + name + ".js");
  }

  /** Joins the modules into one classic script, since no module loads from {@code file://}. */
  private static String engine() {
    StringBuilder script = new StringBuilder();
    for (String module : MODULES) {
      try (InputStream in = SearchEmitter.class.getResourceAsStream(SOURCES + module)) {
        script.append(new String(requireNonNull(in, module).readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    String joined = script.toString().replaceAll("(?m)^import [^;]*;\\R|^export ", "");
    return "(() => {\n\"use strict\";\n" + joined + "})();\n";
  }
}
