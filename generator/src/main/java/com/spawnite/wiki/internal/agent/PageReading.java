package com.spawnite.wiki.internal.agent;

import com.spawnite.wiki.internal.emit.twin.Twins;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Reference;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a page, or one section of it, as Markdown. */
final class PageReading {
  private static final int MOST_ANCHORS = 60;

  private final Wiki wiki;
  private final Twins twins;
  private final Addresses addresses;

  PageReading(Wiki wiki) {
    this.wiki = wiki;
    this.twins = new Twins(wiki);
    this.addresses = new Addresses(wiki);
  }

  String read(String written) {
    // An entry's name may hold a # itself.
    int hash = addresses.find(written) != null ? -1 : written.lastIndexOf('#');
    String path = hash < 0 ? written : written.substring(0, hash);
    String anchor = hash < 0 ? "" : Percent.decode(written.substring(hash + 1));
    PageNode file = addresses.gameFile(path);
    if (file != null && anchor.isEmpty()) {
      // An agent that is to translate a page asks for its original.
      SourcePath asked =
          path.endsWith(file.path().value()) && file.source().files().isFile(file.path())
              ? file.path()
              : file.written();
      return TextDecoder.read(file.source().files(), asked);
    }
    if (Addresses.isHome(path)) {
      return anchor.isEmpty() ? twins.home() : section(wiki.overview(), path, anchor);
    }
    Node node = file != null ? file : addresses.find(path);
    if (node == null) {
      String nearest = addresses.nearestTo(path);
      throw new ToolException(
          "There is no page at \"%s\". %sUse search_wiki or list_wiki to find a page's path."
              .formatted(path, nearest == null ? "" : "Did you mean \"" + nearest + "\"? "));
    }
    return anchor.isEmpty() ? twins.of(node) : section(proseOf(node), path, anchor);
  }

  private String section(@Nullable PageNode page, String path, String anchor) {
    String section = page == null ? null : twins.section(page, anchor);
    if (section != null) {
      return section;
    }
    if (page != null && page.page().anchors().contains(anchor)) {
      return read(path);
    }
    List<Page.Section> sections = page == null ? List.of() : page.page().sections();
    String anchors =
        sections.stream()
            .filter(one -> one.level() > 0)
            .limit(MOST_ANCHORS)
            .map(one -> "#" + one.anchor())
            .collect(Collectors.joining(", "));
    throw new ToolException(
        "\"%s\" has no section #%s. %sLeave the anchor out to read the whole page."
            .formatted(
                path, anchor, anchors.isEmpty() ? "" : "Its sections are " + anchors + ". "));
  }

  private static @Nullable PageNode proseOf(Node node) {
    if (node instanceof EntryNode entry) {
      return entry.ownOrManualPage();
    }
    if (node instanceof KindNode kind) {
      Reference manual = kind.reference();
      return kind.introduction() != null || manual == null ? kind.introduction() : manual.page();
    }
    return (PageNode) node;
  }
}
