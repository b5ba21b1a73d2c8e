package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds entries and pages by what they are called, and entries by their kind and description too,
 * as {@code names.js} does.
 */
final class NameSearch {
  private static final Comparator<Found> BEST_FIRST =
      Comparator.comparing(Found::match)
          .thenComparingInt(found -> found.named().document().tier())
          .thenComparingInt(Found::length);

  private final Query query;
  private final String folded;
  private final String squeezed;
  private final List<String> forms;

  /** Finds {@code SpriteBatch} for {@code SpB}. */
  private final @Nullable Pattern humps;

  /** How a name matches, the best first. */
  enum Match {
    AS_TYPED,
    TITLE,
    NAME,
    OTHER_NUMBER,
    START_OF_NAME,
    PART_OF_NAME,
    TYPO,
    KIND,
    DESCRIPTION,
    EVERY_WORD,
    TYPO_IN_WORD,
    /** A name one edit from text that is right as it stands. */
    SIMILAR
  }

  /** A document with its number, and its name, title and aliases in folded letters and digits. */
  record Named(int number, Document document, List<String> keys) {
    static Named of(int number, Document document) {
      Node node = document.node();
      Stream<String> own =
          Stream.of(node instanceof EntryNode entry ? entry.name() : node.title(), node.title());
      return new Named(
          number,
          document,
          Stream.concat(own, document.aliases().stream()).map(Folding::squeeze).toList());
    }
  }

  /** A match, with the length of the name where the text is only a piece of it. */
  record Found(Named named, Match match, int length) {
    Node node() {
      return named.document().node();
    }

    boolean isGuess() {
      return match == Match.TYPO || match == Match.TYPO_IN_WORD || match == Match.SIMILAR;
    }
  }

  NameSearch(Query query) {
    this.query = query;
    this.folded = Folding.fold(query.text());
    this.squeezed = Folding.squeeze(query.text());
    this.humps =
        query.text().matches("([A-Z][a-z\\d]*+){2,}")
            ? Pattern.compile("(^|\\.)" + query.text().replaceAll("(?<=.)(?=[A-Z])", "[^A-Z.]*"))
            : null;
    this.forms = Plurals.otherForms(squeezed);
  }

  /** Returns every match, the best first. What the full text has tells whether to guess. */
  List<Found> find(List<Named> candidates, SectionSearch.Ranking text) {
    List<@Nullable Found> matches = new ArrayList<>();
    Match best = Match.SIMILAR;
    for (Named named : candidates) {
      Found found = match(named);
      matches.add(found);
      best = found != null && found.match().compareTo(best) < 0 ? found.match() : best;
    }
    boolean isExact = best.compareTo(Match.OTHER_NUMBER) <= 0;
    boolean isRight = text.isWellSpelt() || best.compareTo(Match.PART_OF_NAME) <= 0;
    boolean isLost = best == Match.SIMILAR && !text.hasEveryWord();
    List<Found> all = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      Named named = candidates.get(i);
      Found found = matches.get(i);
      if (!isExact
          && (found == null || !isRight)
          && named.keys().stream().anyMatch(key -> Typos.isOneEdit(key, squeezed))) {
        all.add(new Found(named, isRight ? Match.SIMILAR : Match.TYPO, 0));
      } else if (found != null) {
        all.add(found);
      } else if (isLost && hasWordsWithTypos(named)) {
        all.add(new Found(named, Match.TYPO_IN_WORD, named.keys().get(0).length()));
      }
    }
    all.sort(BEST_FIRST);
    return all;
  }

  private @Nullable Found match(Named named) {
    Node node = named.document().node();
    if (folded.isEmpty()) {
      return query.kind() == null ? null : new Found(named, Match.KIND, 0);
    }
    Match whole = byWholeName(node, named.keys());
    if (whole != null) {
      return new Found(named, whole, 0);
    }
    Found begun =
        humps != null && humps.matcher(node.title()).find()
            ? new Found(named, Match.START_OF_NAME, node.title().length())
            : byPiece(named, Match.START_OF_NAME, key -> key.startsWith(squeezed));
    // The rest of a page's title is found with its text.
    if (begun != null || !(node instanceof EntryNode entry)) {
      return begun;
    }
    Found part =
        byPiece(
            named,
            Match.PART_OF_NAME,
            key -> key.contains(squeezed) || forms.stream().anyMatch(key::endsWith));
    if (part != null) {
      return part;
    }
    Match other = byOtherText(entry, named.keys());
    return other == null ? null : new Found(named, other, 0);
  }

  private @Nullable Match byWholeName(Node node, List<String> keys) {
    if (node instanceof EntryNode entry && entry.name().equals(query.text())) {
      return Match.AS_TYPED;
    }
    if (keys.contains(squeezed) && Folding.fold(node.title()).equals(folded)) {
      return Match.TITLE;
    }
    if (squeezed.isEmpty()) {
      return null;
    }
    if (keys.contains(squeezed)
        || (node instanceof EntryNode entry
            && (Folding.squeeze(entry.kind().name()) + keys.get(0)).equals(squeezed))) {
      return Match.NAME;
    }
    return forms.stream().anyMatch(keys::contains) ? Match.OTHER_NUMBER : null;
  }

  private @Nullable Found byPiece(Named named, Match match, Predicate<String> fits) {
    for (String key : named.keys()) {
      if (!squeezed.isEmpty() && fits.test(key)) {
        return new Found(named, match, key.length());
      }
    }
    return null;
  }

  private @Nullable Match byOtherText(EntryNode entry, List<String> keys) {
    if (squeezed.isEmpty() && Folding.fold(entry.name() + " " + entry.title()).contains(folded)) {
      return Match.PART_OF_NAME;
    }
    String kindNames = Folding.fold(entry.kind().name() + " " + entry.kind().title());
    if (kindNames.contains(folded)) {
      return Match.KIND;
    }
    String description = Folding.fold(Objects.requireNonNullElse(entry.description(), ""));
    if (description.contains(folded)) {
      return Match.DESCRIPTION;
    }
    String all = String.join(" ", String.join(" ", keys), kindNames, description);
    return query.words().size() > 1
            && query.words().stream().allMatch(word -> all.contains(word.whole()))
        ? Match.EVERY_WORD
        : null;
  }

  private boolean hasWordsWithTypos(Named named) {
    String[] title = Folding.fold(named.document().node().title()).split("[ -/:-@]");
    return !query.words().isEmpty()
        && query.words().stream()
            .map(Query.Word::whole)
            .allMatch(
                typed ->
                    Arrays.stream(title)
                        .anyMatch(word -> word.startsWith(typed) || Typos.isOneEdit(word, typed)));
  }
}
