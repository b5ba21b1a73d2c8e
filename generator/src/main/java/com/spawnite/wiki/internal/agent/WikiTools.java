package com.spawnite.wiki.internal.agent;

import com.spawnite.wiki.SpawniteWiki;
import com.spawnite.wiki.internal.emit.WikiQuery;
import com.spawnite.wiki.internal.emit.search.WikiSearch;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.output.PageFiles;
import com.spawnite.wiki.internal.output.ProblemJson;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.pipeline.Loader;
import com.spawnite.wiki.internal.pipeline.Purpose;
import com.spawnite.wiki.internal.pipeline.Versions;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Problem;
import com.spawnite.wiki.problem.Severity;
import com.spawnite.wiki.request.WikiRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the MCP server's six tools do, one call at a time, on the files as they are then. Each
 * throws a {@link ToolException} or a {@link ProblemException} where it cannot answer.
 */
public final class WikiTools {
  private static final int ENTRY_RESULTS = 15;
  private static final int SECTION_RESULTS = 10;
  private static final int MOST_PROBLEMS = 30;

  private final WikiRequest request;
  private final Loader published;
  private final Loader withDrafts;
  private @Nullable Snapshot last;

  public WikiTools(WikiRequest request) {
    this.request = request;
    this.published = Versions.loader(request, Purpose.READING, null);
    this.withDrafts =
        Versions.loader(request.toBuilder().audience("developers").build(), Purpose.PREVIEW, null);
  }

  public synchronized String readGameWiki(@Nullable String query, @Nullable String kind, int page) {
    return Paging.json(
        WikiQuery.json(now().wiki(), query, kind), page, "Or narrow it with query or kind.");
  }

  public synchronized String writePage(
      @Nullable String kind, @Nullable String name, String markdown) {
    // A draft is its entry's page too: it is replaced, and not joined by a second file.
    Wiki wiki = new Snapshot(withDrafts).wiki();
    SourcePath file = PageWriting.fileFor(wiki, kind, name, markdown);
    SourcePath kept =
        new PageFiles(request.folder(), wiki.primary().pagesFolder()).write(file, markdown);
    Map<String, @Nullable Object> reply =
        Plain.object("path", file.value(), "earlierText", kept == null ? null : kept.value());
    List<Problem> problems = new ArrayList<>(new Snapshot(withDrafts).problems());
    problems.removeIf(problem -> !problem.place().file().equals(file.value()));
    reply.put("problems", problems.stream().limit(MOST_PROBLEMS).map(ProblemJson::write).toList());
    if (problems.size() > MOST_PROBLEMS) {
      reply.put("next", "check_wiki lists all " + problems.size() + " problems.");
    }
    return Json.compact(reply);
  }

  public synchronized String search(String query, @Nullable String scope, int page) {
    if (query.isBlank()) {
      throw new ToolException("query is empty. Give a few keywords, or call list_wiki to browse.");
    }
    WikiSearch index = now().search();
    WikiSearch.Results found =
        index.search(query, inScope(scope), ENTRY_RESULTS, SECTION_RESULTS, Math.max(1, page) - 1);
    int entryPages = 1 + (found.entryCount() - 1) / ENTRY_RESULTS;
    int pageCount = Math.max(entryPages, 1 + (found.sectionCount() - 1) / SECTION_RESULTS);
    Paging.check(page, pageCount);
    List<Map<String, Object>> entries =
        found.entries().stream()
            .map(entry -> Summary.of(entry, found.guesses().contains(entry)))
            .toList();
    List<Map<String, Object>> sections = found.sections().stream().map(Summary::of).toList();
    Map<String, Object> reply = new LinkedHashMap<>();
    if (entries.isEmpty() && sections.isEmpty()) {
      reply.put(
          "next", "Nothing matches. Try fewer or shorter words, or call list_wiki to browse.");
    } else if (page == 1) {
      reply.put("best", (found.isSectionFirst() ? sections : entries).get(0).get("path"));
    }
    reply.put("entries", entries);
    reply.put("entryCount", found.entryCount());
    reply.put("sections", sections);
    reply.put("sectionCount", found.sectionCount());
    if (page < pageCount) {
      reply.put("next", Paging.next(page));
    }
    return Json.compact(reply);
  }

  public synchronized String read(String path, int page) {
    return Paging.text(now().reading().read(path), page);
  }

  public synchronized String list(@Nullable String scope, int page) {
    List<Map<String, Object>> pages =
        now().wiki().pages().stream()
            .filter(inScope(scope))
            .sorted(
                Comparator.comparing((PageNode one) -> one.source().isEngine())
                    .thenComparing(one -> one.owner() != null))
            .map(Summary::of)
            .toList();
    Map<String, @Nullable Object> reply = Plain.whole("pages", pages);
    if (pages.isEmpty()) {
      reply.put("next", "No page is written. read_game_wiki lists the entries.");
    }
    return Paging.json(reply, page, "Or use search_wiki.");
  }

  public synchronized String check(int page) {
    List<Problem> problems = new ArrayList<>(SpawniteWiki.check(request).problems());
    problems.removeIf(problem -> problem.severity() == Severity.INFO);
    Map<String, @Nullable Object> reply =
        Plain.whole("problems", problems.stream().map(ProblemJson::write).toList());
    Snapshot snapshot = now();
    if (snapshot.isLoaded()) {
      List<EntryNode> bare = new ArrayList<>(snapshot.wiki().entries());
      bare.removeIf(entry -> entry.isEngine() || entry.ownOrManualPage() != null);
      reply.put("entriesWithoutPage", bare.stream().map(Summary::ofUnwritten).toList());
    }
    return Paging.json(reply, page, "");
  }

  private Snapshot now() {
    if (last == null || !last.isCurrent()) {
      // The old wiki is dropped first, so that two are never in memory at once.
      last = null;
      last = new Snapshot(published);
    }
    return last;
  }

  private static Predicate<Node> inScope(@Nullable String scope) {
    return node -> scope == null || isEngines(node) != scope.equals("game");
  }

  private static boolean isEngines(Node node) {
    if (node instanceof KindNode kind) {
      return kind.introduction() == null && !kind.isRegisteredByGame();
    }
    return node instanceof EntryNode entry
        ? entry.isEngine()
        : ((PageNode) node).source().isEngine();
  }
}
