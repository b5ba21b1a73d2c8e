package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.api.WikiConventions;
import com.spawnite.wiki.internal.kind.draft.Labels;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * A relation as it reads from one end: {@code Changes}, {@code Changed by} or {@code Refers to}.
 *
 * @param name the same in every language, and so fit for an address
 * @param title what readers see
 * @param keepsDataOrder whether its entries are listed as the data has them, and not by name
 * @param kind the kind whose entries it holds, where the relation is divided by kind; else empty
 */
public record Relation(String name, String title, boolean keepsDataOrder, String kind) {
  public Relation(String name, String title, boolean keepsDataOrder) {
    this(name, title, keepsDataOrder, "");
  }

  /** Returns what tells it from the entry's other relations, in any language. */
  public String key() {
    return kind.isEmpty() ? name : name + " " + kind;
  }

  /** A container's contents have an order of their own. */
  private static final String CONTAINS = WikiConventions.reverseWikiRelation("held by");

  /** Returns a link's relation as it reads at the link's source. */
  public static Relation forward(@Nullable String word, Messages messages) {
    return named(word == null ? "Refers to" : Words.capitalize(word), messages);
  }

  /** Returns a link's relation as it reads at the link's target. */
  public static Relation backward(@Nullable String word, Wiki wiki) {
    Messages messages = wiki.messages();
    String name = WikiConventions.reverseWikiRelation(word, wiki.catalog().relations());
    return word != null && name.endsWith("(" + word + ")")
        ? new Relation(
            name, messages.get("relation.referred-to-by.named", label(word, messages)), false)
        : named(name, messages);
  }

  /** Returns a relation's word as it reads inside a sentence. */
  public static String label(String word, Messages messages) {
    String title = forward(word, messages).title();
    return title.equalsIgnoreCase(word) ? word : title;
  }

  public static Relation named(String name, Messages messages) {
    return new Relation(
        name,
        Words.capitalize(messages.getOrElse(Labels.relationKey(name), name)),
        name.equals(CONTAINS));
  }
}
