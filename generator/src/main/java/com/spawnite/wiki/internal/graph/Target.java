package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.source.Source;
import org.jspecify.annotations.Nullable;

/** What a hole in a page stands for. */
public sealed interface Target {
  /** The target of a hole that leads nowhere by design, such as an ordinary code span. */
  Target PLAIN = new Plain();

  /** The type of {@link #PLAIN}. A link that has it is shown as its label alone. */
  record Plain() implements Target {}

  /** An entry, a kind or a page of this site; for an embed, the page to show in place. */
  record Internal(Node node, @Nullable String anchor) implements Target {}

  /** A page of this site that is no node: the home, a folder's list or a tag's. */
  record Listing(OutputPath url, String title) implements Target {}

  /** A file that is copied into the site. */
  record Asset(OutputPath url, @Nullable String anchor) implements Target {}

  /** An address elsewhere, as it goes into the page. */
  record External(String url) implements Target {}

  /**
   * A file or folder of the game or the engine, which opens in the editor or at {@code sourceUrl}.
   *
   * @param anchor such as {@code L10}
   */
  record File(Source source, SourcePath path, boolean isFolder, @Nullable String anchor)
      implements Target {
    /** Returns its address in the repository, where a {@code sourceUrl} is set. */
    public @Nullable String webUrl() {
      String pattern = source.settings().sourceUrl();
      if (pattern == null) {
        return null;
      }
      String url = pattern.replace("{path}", Percent.encodePath(path.value()));
      return url.replace("{version}", source.knownVersion()) + Percent.fragment(anchor);
    }
  }

  /** Leads nowhere, which has been reported. */
  record Broken(String reason) implements Target {}

  /** What a widget found. */
  non-sealed interface Shown extends Target {
    /** Returns its words, for search and for summaries. */
    default String text() {
      return "";
    }

    /** Returns what it counts as a mention of. */
    default @Nullable Node mention() {
      return null;
    }

    /** Returns its table, which gets further pages if it is long. */
    default @Nullable EntryTable table() {
      return null;
    }
  }
}
