package com.spawnite.wiki.internal.emit.search;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds entries by name, kind and description, as {@code entries.js} does. */
final class EntrySearch {
  private static final int SHORTEST_WITH_TYPO = 4;

  private final Query query;
  private final String folded;
  private final String squeezed;

  /** How an entry matches, the best first. */
  private enum Match {
    AS_TYPED,
    NAME,
    START_OF_NAME,
    PART_OF_NAME,
    KIND,
    DESCRIPTION,
    EVERY_WORD,
    TYPO
  }

  private record Found(EntryNode entry, Match match) {}

  EntrySearch(Query query) {
    this.query = query;
    this.folded = Folding.fold(query.text());
    this.squeezed = Folding.squeeze(query.text());
  }

  /** Returns every match, the best first. */
  List<EntryNode> find(List<KindNode> kinds, Predicate<? super EntryNode> wanted) {
    List<Found> found = new ArrayList<>();
    boolean byName = false;
    for (KindNode kind : kinds) {
      for (EntryNode entry : kind.entries()) {
        Match match = wanted.test(entry) ? match(entry) : null;
        if (match != null) {
          found.add(new Found(entry, match));
          byName |= match.compareTo(Match.PART_OF_NAME) <= 0;
        }
      }
    }
    if (byName) {
      found.removeIf(one -> one.match() == Match.TYPO);
    }
    found.sort(Comparator.comparing(Found::match).thenComparing(one -> one.entry().tier()));
    return found.stream().map(Found::entry).toList();
  }

  private @Nullable Match match(EntryNode entry) {
    if (folded.isEmpty()) {
      return query.kind() == null ? null : Match.KIND;
    }
    String kind = entry.kind().name();
    if (entry.name().equals(query.text())) {
      return Match.AS_TYPED;
    }
    String name = Folding.squeeze(entry.name());
    String title = Folding.squeeze(entry.title());
    if (!squeezed.isEmpty()) {
      if (name.equals(squeezed)
          || title.equals(squeezed)
          || (Folding.squeeze(kind) + name).equals(squeezed)) {
        return Match.NAME;
      }
      if (name.startsWith(squeezed) || title.startsWith(squeezed)) {
        return Match.START_OF_NAME;
      }
      if (name.contains(squeezed) || title.contains(squeezed)) {
        return Match.PART_OF_NAME;
      }
    } else if (Folding.fold(entry.name() + " " + entry.title()).contains(folded)) {
      return Match.PART_OF_NAME;
    }
    String kindNames = Folding.fold(kind + " " + entry.kind().title());
    if (kindNames.contains(folded)) {
      return Match.KIND;
    }
    String description = Folding.fold(Objects.requireNonNullElse(entry.description(), ""));
    if (description.contains(folded)) {
      return Match.DESCRIPTION;
    }
    String all = String.join(" ", name, title, kindNames, description);
    if (query.words().size() > 1
        && query.words().stream().allMatch(word -> all.contains(word.whole()))) {
      return Match.EVERY_WORD;
    }
    return isMisspelt(name, title, entry.title()) ? Match.TYPO : null;
  }

  private boolean isMisspelt(String name, String title, String titleInWords) {
    return squeezed.length() >= SHORTEST_WITH_TYPO
        && (isOneEditFrom(name)
            || isOneEditFrom(title)
            || Arrays.stream(Folding.fold(titleInWords).split(" ")).anyMatch(this::isOneEditFrom));
  }

  /** Allows one letter added, dropped or changed, or two neighbours swapped. */
  private boolean isOneEditFrom(String name) {
    int shorter = Math.min(name.length(), squeezed.length());
    int start = 0;
    while (start < shorter && name.charAt(start) == squeezed.charAt(start)) {
      start++;
    }
    int a = name.length();
    int b = squeezed.length();
    while (a > start && b > start && name.charAt(a - 1) == squeezed.charAt(b - 1)) {
      a--;
      b--;
    }
    return (a - start <= 1 && b - start <= 1)
        || (a - start == 2
            && a == b
            && name.charAt(start) == squeezed.charAt(start + 1)
            && name.charAt(start + 1) == squeezed.charAt(start));
  }
}
