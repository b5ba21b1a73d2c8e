package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Relation;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Verbs;
import com.spawnite.wiki.internal.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says how each link reads from its two ends. Developers see the data's words. Players see "Era"
 * for "has era", and a heading for each kind that links here.
 */
final class Headings {
  private final Wiki wiki;
  private final Messages messages;
  private final Map<@Nullable String, Relation> forward = new HashMap<>();
  private final Map<Use, Relation> backward = new HashMap<>();
  private final Set<Use> uses = new HashSet<>();

  /** A relation between two kinds. */
  private record Use(@Nullable String word, KindNode from, KindNode to) {}

  Headings(Wiki wiki) {
    this.wiki = wiki;
    this.messages = wiki.messages();
  }

  /** Must be called for every link before {@link #backward} is. */
  Relation forward(@Nullable String word, EntryNode from, EntryNode to) {
    uses.add(new Use(word, from.kind(), to.kind()));
    return forward.computeIfAbsent(word, this::forward);
  }

  private Relation forward(@Nullable String word) {
    Relation plain = Relation.forward(word, messages);
    if (!wiki.edition().isForPlayers() || (word != null && !plain.title().matches("Has .+"))) {
      return plain;
    }
    String title =
        word == null
            ? messages.get("related")
            : messages.label(Words.capitalize(plain.title().substring(4)));
    return new Relation(plain.name(), title, plain.keepsDataOrder());
  }

  Relation backward(@Nullable String word, EntryNode from, EntryNode to) {
    return backward.computeIfAbsent(new Use(word, from.kind(), to.kind()), this::backward);
  }

  private Relation backward(Use use) {
    Relation plain = Relation.backward(use.word, wiki);
    if (!wiki.edition().isForPlayers()) {
      return plain;
    }
    String word = Objects.toString(use.word, "");
    String verb = Verbs.reverse(word);
    boolean isUnnamed =
        plain.name().startsWith("Referred to by")
            || (word.startsWith("has ")
                && plain.title().equalsIgnoreCase(word.substring(4) + " of"));
    String title =
        isUnnamed && verb != null ? Relation.named(verb, messages).title() : plain.title();
    String kind = use.from.title();
    if (isUnnamed && verb == null) {
      boolean isAlone =
          others(use).noneMatch(other -> other.from == use.from) && use.from != use.to;
      title = isAlone ? kind : messages.get("column.unit", kind, forward(use.word).title());
    } else if (others(use).anyMatch(other -> Objects.equals(other.word, use.word))) {
      title = messages.get("list.title", title, kind);
    } else {
      return new Relation(plain.name(), title, plain.keepsDataOrder());
    }
    return new Relation(plain.name(), title, plain.keepsDataOrder(), use.from.name());
  }

  private Stream<Use> others(Use use) {
    return uses.stream().filter(other -> other.to == use.to && !other.equals(use));
  }
}
