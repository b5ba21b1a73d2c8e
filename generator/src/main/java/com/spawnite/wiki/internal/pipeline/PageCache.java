package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.files.TextDecoder;
import com.spawnite.wiki.internal.graph.nav.Flavour;
import com.spawnite.wiki.internal.graph.nav.Nav;
import com.spawnite.wiki.internal.graph.nav.Tool;
import com.spawnite.wiki.internal.java.Doc;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.markdown.doc.DocPage;
import com.spawnite.wiki.internal.markdown.scan.PageInput;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.widget.Widgets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Parses pages and the prose of data files. It keeps them, so that a later load parses only what
 * changed.
 */
final class PageCache {
  final PageParser parser = new PageParser(Widgets.ALL);
  private volatile Map<List<Object>, Page> earlier = Map.of();
  private volatile Map<List<Object>, Page> kept = new ConcurrentHashMap<>();
  private final boolean keeps;

  /** A build has no next load, and saves the memory. */
  PageCache(boolean keeps) {
    this.keeps = keeps;
  }

  void startLoad() {
    earlier = kept;
    kept = new ConcurrentHashMap<>();
  }

  /** Returns a file's page, or throws a {@link ProblemException}. */
  Page file(Source source, FileTree.Item item, Nav nav, Limits limits, Messages messages) {
    List<Object> key =
        List.of(
            source.files().label(item.path()),
            item,
            quirks(source, nav.flavour()),
            nav.tool().rewrites(),
            limits,
            messages);
    return cached(key, () -> parse(source, item, nav, limits, messages, file -> false));
  }

  Page parse(
      Source source,
      FileTree.Item item,
      Nav nav,
      Limits limits,
      Messages messages,
      Predicate<Page.Included> isWithheld) {
    FileTree files = source.files();
    SourcePath file = item.path();
    if (item.size() > (long) limits.pageMegabytes() << 20) {
      throw Limits.exceeded(
          files.place(file),
          "the page is larger than " + limits.pageMegabytes() + " MB",
          "pageMegabytes");
    }
    Set<PageInput.Quirk> quirks = quirks(source, nav.flavour());
    String written = TextDecoder.read(files, file).replace("\r\n", "\n");
    String text = written;
    for (Tool.Rewrite rewrite : nav.tool().rewrites()) {
      text = rewrite.apply(text, file, files);
    }
    if (!text.equals(written)) {
      quirks.add(PageInput.Quirk.REWRITTEN);
    }
    if (file.extension().equals("mdx")) {
      quirks.add(PageInput.Quirk.MDX);
    }
    return parser.parse(
        new PageInput(files.label(file), text, quirks, limits, messages), files, file, isWithheld);
  }

  Page body(Origin origin, Catalog.Body body, Limits limits, Messages messages) {
    Doc doc = body.doc();
    if (doc != null) {
      return cached(List.of(doc, messages), () -> DocPage.of(doc, origin.place(), messages));
    }
    PageInput input =
        new PageInput(
            origin.place().file(),
            body.markdown(),
            quirks(origin.source(), Flavour.NONE),
            limits,
            messages);
    return cached(List.of(input), () -> parser.parse(input));
  }

  private Page cached(List<Object> key, Supplier<Page> parse) {
    Page page = keeps ? kept.getOrDefault(key, earlier.get(key)) : null;
    // What a page includes is read again each time, so that it is watched too.
    page = page == null || !page.includes().isEmpty() ? parse.get() : page;
    if (keeps) {
      kept.put(key, page);
    }
    return page;
  }

  private static Set<PageInput.Quirk> quirks(Source source, Flavour flavour) {
    Set<PageInput.Quirk> quirks = new HashSet<>(flavour.quirks());
    if (!source.isEngine() && source.settings().unsafeHtml()) {
      quirks.add(PageInput.Quirk.UNSAFE_HTML);
    }
    return quirks;
  }
}
