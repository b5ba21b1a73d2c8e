package com.spawnite.wiki.internal.pipeline;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.concurrent.Parallel;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.markdown.Page;
import com.spawnite.wiki.internal.markdown.PageParser;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Parses the prose that data files hold. */
final class BodyReader {
  private final PageParser parser;
  private final boolean keeps;
  private Map<PageParser.Input, Page> earlierBodies = Map.of();
  private Map<PageParser.Input, Page> bodies = Map.of();

  BodyReader(PageParser parser, boolean keeps) {
    this.parser = parser;
    this.keeps = keeps;
  }

  /** Starts a load, which can use again what the one before it parsed. */
  void startLoad() {
    earlierBodies = bodies;
    bodies = new ConcurrentHashMap<>();
  }

  Map<EntryId, Page> read(Catalog catalog, Source primary, Problems problems) {
    Messages messages = catalog.labels().messages();
    List<Catalog.Listed> withBody =
        catalog.entries().stream().filter(listed -> listed.body() != null).toList();
    Map<EntryId, Page> pages = new ConcurrentHashMap<>();
    Parallel.forEach(
        withBody,
        listed -> {
          PageParser.Input input =
              new PageParser.Input(
                  listed.place().file(),
                  requireNonNull(listed.body()).markdown(),
                  false,
                  PageReader.allowsAnyHtml(listed.origin()),
                  primary.settings().limits(),
                  messages);
          Page known = earlierBodies.get(input);
          Page page = known != null ? known : parser.parse(input);
          if (keeps) {
            bodies.put(input, page);
          }
          pages.put(listed.entry().id(), page);
          // Lines of this text do not match lines of the data file, so report the record's place.
          PageReader.report(
              page, listed.origin().equals(primary), place -> listed.place(), problems);
        });
    return pages;
  }
}
