package com.spawnite.wiki.internal.emit.search;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PlainText;
import com.spawnite.wiki.internal.text.Html;
import com.spawnite.wiki.internal.view.page.Summaries;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page of the site, as search reads it.
 *
 * @param lead a description, which is searched with the text before the first heading
 * @param prose the Markdown that it shows as its own
 * @param firstTitle its title in the site's first language, where that is another
 */
record Document(
    Node node, @Nullable String lead, @Nullable PageNode prose, @Nullable String firstTitle) {
  private static final int USUAL_PROPERTY_LENGTH = 24;

  /** Plain text, with the heading over it where it has one. */
  record Section(String anchor, String heading, String text) {}

  static Document of(Node node, Wiki wiki) {
    String first = wiki.languages().firstTitles().get(node.url());
    first = node.title().equals(first) ? null : first;
    if (node instanceof EntryNode entry) {
      return new Document(entry, entry.description(), entry.page(), first);
    }
    if (node instanceof PageNode page) {
      return new Document(page, page.page().frontMatter().description(), page, first);
    }
    KindNode kind = (KindNode) node;
    return new Document(kind, kind.info().description(), kind.introduction(), first);
  }

  /** Returns all that it is called. */
  String names() {
    String names =
        node instanceof EntryNode entry && !entry.isApi()
            ? entry.name() + " " + node.title()
            : node.title();
    return aliases().isEmpty() ? names : names + " " + String.join(" ", aliases());
  }

  List<String> aliases() {
    List<String> own = prose == null ? List.of() : prose.page().frontMatter().aliases();
    return firstTitle == null
        ? own
        : Stream.concat(Stream.of(firstTitle), own.stream()).distinct().toList();
  }

  /** Returns 1 for the game's, 2 for the engine's, and 3 for an entry that the game never uses. */
  int tier() {
    if (node instanceof EntryNode entry) {
      return switch (entry.tier()) {
        case GAME -> 1;
        case USED -> 2;
        case UNUSED -> 3;
      };
    }
    return node instanceof PageNode page && !page.source().isEngine() ? 1 : 2;
  }

  /** Returns its lead, the sections under its headings, and then an entry's properties. */
  List<Section> sections() {
    List<Section> sections = new ArrayList<>();
    for (Page.Section written : written()) {
      sections.add(
          new Section(written.anchor(), written.heading(), textOf(written, requireNonNull(prose))));
    }
    if (sections.isEmpty()) {
      sections.add(new Section("", "", Objects.requireNonNullElse(lead, "")));
    } else if (lead != null && !sections.get(0).text().startsWith(lead)) {
      sections.set(0, new Section("", "", lead + " " + sections.get(0).text()));
    }
    if (!properties().isEmpty()) {
      sections.add(new Section("", "", PropertyText.of(properties(), this::labelOf)));
    }
    return sections;
  }

  /** Returns the size of {@link #sections} without making them. */
  int sectionCount() {
    return Math.max(1, written().size()) + (properties().isEmpty() ? 0 : 1);
  }

  /** Returns about how many characters its sections have, without making them. */
  int estimatedLength() {
    int length = 64 + (lead == null ? 0 : lead.length());
    for (Fragment.Part part : (prose == null ? Fragment.EMPTY : prose.page().markdown()).parts()) {
      length += part instanceof Fragment.Text text ? text.text().length() : 0;
    }
    return length + Math.min(PropertyText.LONGEST, properties().size() * USUAL_PROPERTY_LENGTH);
  }

  /** Returns the words that a reader sees: values are filled in, and wikilinks read as titles. */
  private static String textOf(Page.Section section, PageNode page) {
    List<Fragment.Part> parts = new ArrayList<>(section.content().parts());
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Hole.WikiLink link
          && link.label() == null
          && !link.target().isEmpty()
          && page.target(link) instanceof Target.Internal found) {
        parts.set(i, new Fragment.Text(Html.escape(found.node().title())));
      }
    }
    return PlainText.of(new Fragment(parts), hole -> Summaries.ofDirective(page, hole));
  }

  private String labelOf(String path) {
    return node instanceof EntryNode entry ? entry.kind().labelOf(path) : path;
  }

  private List<Page.Section> written() {
    return prose == null ? List.of() : prose.page().sections();
  }

  private Map<String, @Nullable Object> properties() {
    return node instanceof EntryNode entry && !entry.isApi() ? entry.properties() : Map.of();
  }
}
