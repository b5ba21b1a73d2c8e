package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Wiki;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The site's search, as {@code engine.js} does it. Safe to use from several threads. */
public final class WikiSearch {
  private final Wiki wiki;
  private final Corpus corpus;
  private final SectionSearch sections;
  private final List<NameSearch.Named> names;

  /**
   * What a search found.
   *
   * @param entries the best entries, those of one kind together
   * @param entryCount how many entries match in all
   * @param guesses the entries that match only with a typo
   * @param sectionCount how many sections match in all
   * @param isSectionFirst whether the best section is a better match than the best entry
   */
  public record Results(
      List<EntryNode> entries,
      int entryCount,
      Set<Node> guesses,
      List<Hit> sections,
      int sectionCount,
      boolean isSectionFirst) {}

  /** A section of a page; its anchor and heading are empty where it has no heading. */
  public record Hit(Node node, String anchor, String heading, String excerpt, boolean isGuess) {}

  public WikiSearch(Wiki wiki) {
    this.wiki = wiki;
    this.corpus = new Corpus(wiki);
    this.sections = new SectionSearch(corpus);
    this.names =
        IntStream.range(0, corpus.documents().size())
            .mapToObj(i -> NameSearch.Named.of(i, corpus.documents().get(i)))
            .toList();
  }

  /** Searches the entries and pages that {@code scope} lets through. */
  public Results search(String typed, Predicate<Node> scope, int entryLimit, int sectionLimit) {
    return search(typed, scope, entryLimit, sectionLimit, 0);
  }

  /** Returns the results that follow so many full pages of them. */
  public Results search(
      String typed, Predicate<Node> scope, int entryLimit, int sectionLimit, int skippedPages) {
    Query query = Query.parse(typed);
    List<KindNode> kinds = query.narrow(wiki.kinds());
    Predicate<Node> wanted =
        query.kind() == null
            ? scope
            : scope.and(node -> node instanceof EntryNode entry && kinds.contains(entry.kind()));
    SectionSearch.Ranking text = sections.find(query.words(), wanted);
    List<NameSearch.Found> named =
        new NameSearch(query)
            .find(names.stream().filter(one -> wanted.test(one.document().node())).toList(), text);
    List<NameSearch.Found> entries =
        named.stream().filter(found -> found.node() instanceof EntryNode).toList();
    List<NameSearch.Found> shown = page(entries, entryLimit, skippedPages);
    Map<Integer, Boolean> isGuessBySection = withNamedPages(text.sections(), named);
    boolean isTextFirst =
        !text.sections().isEmpty()
            && (named.isEmpty() || named.get(0).match() == NameSearch.Match.SIMILAR);
    return new Results(
        grouped(shown),
        entries.size(),
        shown.stream()
            .filter(NameSearch.Found::isGuess)
            .map(NameSearch.Found::node)
            .collect(Collectors.toSet()),
        page(List.copyOf(isGuessBySection.entrySet()), sectionLimit, skippedPages).stream()
            .map(section -> hit(section.getKey(), query, section.getValue()))
            .toList(),
        isGuessBySection.size(),
        isTextFirst || (!named.isEmpty() && !(named.get(0).node() instanceof EntryNode)));
  }

  /** A page that is found by name stands as its first section: before the rest, unless similar. */
  private Map<Integer, Boolean> withNamedPages(List<Integer> text, List<NameSearch.Found> named) {
    Map<Integer, Boolean> before = new LinkedHashMap<>();
    List<Integer> after = new ArrayList<>();
    for (NameSearch.Found found : named) {
      if (!(found.node() instanceof EntryNode)) {
        int lead = corpus.firstSection(found.named().number());
        if (found.match() == NameSearch.Match.SIMILAR) {
          after.add(lead);
        } else {
          before.put(lead, found.isGuess());
        }
      }
    }
    text.forEach(section -> before.putIfAbsent(section, false));
    after.forEach(section -> before.putIfAbsent(section, true));
    return before;
  }

  /** Puts the entries of one kind together. Guesses are one group, whatever their kinds. */
  private static List<EntryNode> grouped(List<NameSearch.Found> entries) {
    Map<String, List<EntryNode>> groups = new LinkedHashMap<>();
    for (NameSearch.Found found : entries) {
      EntryNode entry = (EntryNode) found.node();
      String group = found.isGuess() ? "" : entry.kind().name();
      groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(entry);
    }
    return groups.values().stream().flatMap(List::stream).toList();
  }

  private static <T> List<T> page(List<T> all, int size, int skippedPages) {
    return all.stream().skip((long) size * skippedPages).limit(size).toList();
  }

  private Hit hit(int number, Query query, boolean isGuess) {
    int index = corpus.documentOf(number);
    Document document = corpus.documents().get(index);
    Document.Section section = corpus.take(index).get(number - corpus.firstSection(index));
    return new Hit(
        document.node(),
        section.anchor(),
        section.heading(),
        Snippet.of(section.text(), query.words()),
        isGuess);
  }
}
