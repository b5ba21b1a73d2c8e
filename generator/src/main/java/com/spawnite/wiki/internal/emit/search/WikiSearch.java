package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The site's search, in Java. Safe to use from several threads. */
public final class WikiSearch {
  private final Wiki wiki;
  private final Corpus corpus;
  private final SectionSearch sections;

  /**
   * What a search found.
   *
   * @param entries the best entries, those of one kind together
   * @param entryCount how many entries match in all
   */
  public record Results(List<EntryNode> entries, int entryCount, List<Hit> sections) {}

  /** A section of a page; its anchor and heading are empty where it has no heading. */
  public record Hit(Node node, String anchor, String heading, String excerpt) {}

  public WikiSearch(Wiki wiki) {
    this.wiki = wiki;
    this.corpus = new Corpus(wiki);
    this.sections = new SectionSearch(corpus);
  }

  /** Searches the entries and pages that {@code scope} lets through. */
  public Results search(String typed, Predicate<Node> scope, int entryLimit, int sectionLimit) {
    Query query = Query.parse(typed);
    List<KindNode> kinds = query.narrow(wiki.kinds());
    List<EntryNode> entries = new EntrySearch(query).find(kinds, scope);
    Map<KindNode, List<EntryNode>> groups = new LinkedHashMap<>();
    for (EntryNode entry : entries.subList(0, Math.min(entryLimit, entries.size()))) {
      groups.computeIfAbsent(entry.kind(), kind -> new ArrayList<>()).add(entry);
    }
    Predicate<Node> wanted =
        query.kind() == null
            ? scope
            : scope.and(node -> node instanceof EntryNode entry && kinds.contains(entry.kind()));
    return new Results(
        groups.values().stream().flatMap(List::stream).toList(),
        entries.size(),
        sections.find(query.words(), wanted, sectionLimit).stream()
            .map(section -> hit(section, query))
            .toList());
  }

  private Hit hit(int number, Query query) {
    int index = corpus.documentOf(number);
    Document document = corpus.documents().get(index);
    Document.Section section = corpus.take(index).get(number - corpus.firstSection(index));
    return new Hit(
        document.node(),
        section.anchor(),
        section.heading(),
        Snippet.of(section.text(), query.words()));
  }
}
