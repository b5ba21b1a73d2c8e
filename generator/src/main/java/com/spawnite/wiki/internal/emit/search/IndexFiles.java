package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.value.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The contents of the index's files, whose format {@code README.md} gives. */
final class IndexFiles {
  private IndexFiles() {}

  static Map<String, Object> entries(Wiki wiki, Corpus corpus) {
    List<Object> kinds = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<String> titles = new ArrayList<>();
    List<String> descriptions = new ArrayList<>();
    List<String> files = new ArrayList<>();
    StringBuilder tiers = new StringBuilder();
    for (KindNode kind : wiki.kinds()) {
      String url = kind.url().url();
      String folder = url.substring(0, url.lastIndexOf('/') + 1);
      kinds.add(List.of(kind.name(), kind.title(), folder, kind.entriesAndStubs().size()));
      for (EntryNode entry : kind.entriesAndStubs()) {
        names.add(entry.name());
        titles.add(entry.title().equals(plainTitle(entry.name())) ? "" : entry.title());
        descriptions.add(Objects.requireNonNullElse(entry.description(), ""));
        String file = entry.url().url().substring(folder.length());
        files.add(file.equals(entry.name() + ".html") ? "" : file);
      }
    }
    Map<String, Object> aliases = new LinkedHashMap<>();
    for (int i = 0; i < corpus.documents().size(); i++) {
      Document document = corpus.documents().get(i);
      tiers.append(document.tier());
      if (i >= names.size()) {
        titles.add(document.node().title());
      }
      if (!document.aliases().isEmpty()) {
        aliases.put(String.valueOf(i), document.aliases());
      }
    }
    Map<String, Object> columns = new LinkedHashMap<>();
    columns.put("kinds", kinds);
    columns.put("names", names);
    columns.put("titles", titles);
    columns.put("descriptions", descriptions);
    columns.put("files", files);
    columns.put("tiers", tiers.toString());
    columns.put("aliases", aliases);
    return columns;
  }

  static Map<String, Object> directory(Corpus corpus, TermIndex terms) {
    List<Integer> sectionCounts = new ArrayList<>();
    for (int i = 0; i < corpus.documents().size(); i++) {
      sectionCounts.add(corpus.firstSection(i + 1) - corpus.firstSection(i));
    }
    Map<String, Object> directory = new LinkedHashMap<>();
    directory.put("shards", terms.firstTerms());
    directory.put(
        "chunks", IntStream.range(0, corpus.chunkCount()).mapToObj(corpus::firstDocument).toList());
    directory.put("sectionCounts", sectionCounts);
    return directory;
  }

  /** Postings need no escaping, and are too long to be looked through for it. */
  static String shard(TermIndex.Shard shard) {
    StringJoiner postings = new StringJoiner(" ");
    for (Postings term : shard.postings()) {
      postings.add(term.encoded());
    }
    return "{\"terms\":" + Json.compact(shard.terms()) + ",\"postings\":\"" + postings + "\"}";
  }

  static List<Object> chunk(Corpus corpus, int chunk) {
    List<Object> documents = new ArrayList<>();
    for (int i = corpus.firstDocument(chunk); i < corpus.firstDocument(chunk + 1); i++) {
      Document document = corpus.documents().get(i);
      List<Object> sections = new ArrayList<>();
      for (Document.Section section : corpus.take(i)) {
        sections.add(
            List.of(Percent.encodeAnchor(section.anchor()), section.heading(), section.text()));
      }
      documents.add(List.of(document.node().url().url(), document.node().title(), sections));
    }
    return documents;
  }

  /** Returns the title that the browser gives a name where the index has none. */
  private static String plainTitle(String name) {
    char[] title = name.toCharArray();
    for (int i = 0; i < title.length; i++) {
      if (title[i] == '-') {
        title[i] = ' ';
      } else if ((i == 0 || title[i - 1] == ' ') && title[i] >= 'a' && title[i] <= 'z') {
        title[i] = Character.toUpperCase(title[i]);
      }
    }
    return new String(title);
  }
}
