package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.PlainText;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One line about a kind, an entry or a page, for lists, previews and search engines. */
public final class Summaries {
  private static final int LONGEST = 200;

  private Summaries() {}

  /** Returns its description, else the start of its prose, else an empty string. */
  public static String of(@Nullable Node node) {
    if (node instanceof EntryNode entry) {
      return first(entry.description(), entry.page());
    }
    if (node instanceof KindNode kind) {
      return first(kind.info().description(), kind.introduction());
    }
    return node instanceof PageNode page
        ? first(page.page().frontMatter().description(), page)
        : "";
  }

  /** Returns what it is, in a word or two. */
  public static String whatIs(Node node, Messages messages) {
    if (node instanceof PageNode page) {
      return messages.get(
          switch (page.role()) {
            case MANUAL -> "manual";
            case GUIDE -> "guide";
            case NEWS, OVERVIEW, ENTRY, BODY, INTRODUCTION -> "page";
          });
    }
    return node instanceof EntryNode entry ? entry.kind().singularTitle() : messages.get("kind");
  }

  /** Returns what {@code :value} shows of a plain value. */
  public static String ofValue(@Nullable Object value) {
    if (value instanceof List<?> items && items.stream().allMatch(Values::isScalar)) {
      return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
    return Objects.requireNonNullElseGet(Values.text(value), () -> Json.compact(value));
  }

  /** Puts the id of an entry that was left out on purpose into words. */
  public static String unlinked(String written, Target target) {
    return target instanceof Target.Plain
        ? EntryId.parse(written).map(id -> Words.ofName(id.name())).orElse(written)
        : written;
  }

  /** Returns the words that a widget shows. */
  public static String ofDirective(PageNode page, Hole hole) {
    return page.target(hole) instanceof Target.Shown widget ? widget.text() : "";
  }

  /** Returns the sign that stands before a count, and nothing for an amount with a unit. */
  public static String times(String amount) {
    return Character.isDigit(amount.charAt(amount.length() - 1)) ? "×" : "";
  }

  /** Returns a page's first paragraph as plain text, with the values that it quotes. */
  public static String openingOf(PageNode page) {
    return textOf(page, page.page().opening());
  }

  /** Returns a part of a page as it reads: with its values, and with its links' labels. */
  static String textOf(PageNode page, Fragment html) {
    return PlainText.of(html, hole -> ofDirective(page, hole), link -> labelOf(page, link));
  }

  /** Returns the words of a wikilink. */
  public static String labelOf(PageNode page, Hole.WikiLink link) {
    return link.label() != null
        ? link.label()
        : labelOf(page, page.target(link), link.target(), link.anchor());
  }

  /** Returns the words of a link whose author gave it none. */
  public static String labelOf(
      PageNode page, Target target, String written, @Nullable String anchor) {
    String name = unlinked(written, target);
    if (target instanceof Target.Internal internal && !written.isEmpty()) {
      // A page keeps the name that the sentence was written around.
      name =
          internal.node() instanceof PageNode && !written.contains("/")
              ? written
              : internal.node().title();
    } else if (target instanceof Target.Listing listing) {
      name = listing.title();
    }
    if (anchor == null || anchor.startsWith("^")) {
      return name.isEmpty() ? page.title() : name;
    }
    boolean isMember =
        target instanceof Target.Internal link
            && link.node() instanceof EntryNode type
            && type.isApi();
    return name.isEmpty() ? anchor : name + (isMember ? "." : " › ") + anchor;
  }

  private static String first(@Nullable String description, @Nullable PageNode page) {
    String text = description != null ? description : page == null ? "" : openingOf(page);
    if (text.length() <= LONGEST) {
      return text;
    }
    int space = text.lastIndexOf(' ', LONGEST);
    int end =
        space > LONGEST / 2
            ? space
            : text.offsetByCodePoints(0, text.codePointCount(0, LONGEST) - 1);
    return text.substring(0, end) + "…";
  }
}
