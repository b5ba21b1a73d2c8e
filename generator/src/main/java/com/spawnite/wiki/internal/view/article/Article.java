package com.spawnite.wiki.internal.view.article;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.KindStyle;
import com.spawnite.wiki.internal.view.map.Groups;
import com.spawnite.wiki.internal.view.map.NodeList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * What an entry's data says, in a reader's words.
 *
 * @param prose what its kind's template made, with its written page in its place among the parts
 * @param canBeMade whether it has a cost tree
 */
public record Article(
    EntryNode entry,
    Infobox infobox,
    List<PageNode> prose,
    List<RelationSection> sections,
    boolean canBeMade) {
  /** Returns the sections that stand before the cost tree, or those after it. */
  public List<RelationSection> sections(boolean areSources) {
    return sections.stream().filter(section -> section.isSource() == areSources).toList();
  }

  /** Each card is made once, since a hub's is on every page that it links to. */
  private record Cards(Map<EntryNode, Article> made) {}

  public static Article of(EntryNode entry, Wiki wiki, Ranks ranks, Groups groups) {
    boolean players = wiki.edition().isForPlayers();
    boolean hasRichLinks =
        players
            || Stream.concat(entry.links().stream(), entry.allBacklinks().stream())
                .anyMatch(
                    edge ->
                        edge.node().image() != null
                            || !edge.values().isEmpty()
                            || edge.node().kind().style().inline());
    List<RelationSection> sections =
        !hasRichLinks
            ? List.of()
            : RelationSection.of(
                entry,
                wiki,
                other ->
                    other.kind().style().inline() && !entry.kind().style().inline()
                        ? card(other, entry, wiki, ranks)
                        : null,
                title ->
                    groups.of(entry).stream()
                        .filter(list -> list.title().equals(title) && list.size() > NodeList.BOUND)
                        .map(list -> list.pageUrl(1))
                        .findFirst()
                        .orElse(null));
    KindStyle style = entry.kind().style();
    // The template of a recipe lists its ingredients.
    boolean isListed = style.inline() && style.template() != null;
    List<RelationSection> shown =
        new ArrayList<>(
            sections.stream()
                .filter(
                    section ->
                        players ? !(isListed && section.isOwn()) : section.saysMoreThanTheMap())
                .toList());
    List<RelationSection> single =
        shown.stream().filter(section -> players && section.isOneLink()).toList();
    shown.removeAll(single);
    shown.addAll(RelationSection.throughGroups(entry, wiki.messages()));
    return new Article(
        entry,
        Infobox.of(entry, single, wiki, ranks),
        entry.prose(),
        shown,
        Costs.of(wiki).canMake(entry));
  }

  /** Returns an entry as another's page shows it, without a section that names only that one. */
  private static Article card(EntryNode entry, EntryNode host, Wiki wiki, Ranks ranks) {
    Article whole =
        wiki.shared(Cards.class, key -> new Cards(new ConcurrentHashMap<>()))
            .made()
            .computeIfAbsent(entry, key -> card(entry, wiki, ranks));
    List<RelationSection> sections =
        whole.sections.stream()
            .filter(
                section ->
                    section.count() > 1
                        || !section.rows().get(0).entry().equals(host)
                        || section.rows().get(0).amount() != null)
            .toList();
    return new Article(entry, whole.infobox, entry.prose(), sections, false);
  }

  /** A template stands in for an entry's relations. */
  public static Article card(EntryNode entry, Wiki wiki, Ranks ranks) {
    List<RelationSection> sections =
        entry.kind().style().template() != null
            ? List.of()
            : RelationSection.of(entry, wiki, other -> null, title -> null);
    return new Article(
        entry, Infobox.of(entry, List.of(), wiki, ranks), entry.prose(), sections, false);
  }
}
