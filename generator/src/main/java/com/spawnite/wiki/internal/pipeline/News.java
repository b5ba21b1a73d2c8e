package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.diff.Comparison;
import com.spawnite.wiki.internal.diff.PatchNotes;
import com.spawnite.wiki.internal.diff.Version;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.request.WikiRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Makes <i>What's new</i> from the request's baseline. */
final class News {
  private News() {}

  /**
   * The page and the marks.
   *
   * @param markdown a page with a title, whose links are written {@code [[kind:name]]}
   */
  record Notes(String markdown, Map<EntryId, Wiki.Change> marks) {}

  /** Compares the wiki with its baseline, or throws a {@link ProblemException}. */
  static Notes since(Path baseline, Wiki wiki, WikiRequest request) {
    Comparison comparison =
        new Comparison(new Versions(request).openOrThrow(baseline), Version.of(wiki), List.of());
    return new Notes(PatchNotes.page(comparison, wiki.messages()), comparison.marks());
  }
}
