package com.spawnite.wiki.internal.markdown.scan;

import com.spawnite.wiki.internal.problem.Limits;
import com.spawnite.wiki.internal.text.Messages;
import java.util.Set;

/**
 * One page to parse.
 *
 * @param label how problems name its file
 */
public record PageInput(
    String label, String text, Set<Quirk> quirks, Limits limits, Messages messages) {
  /** A way in which a page differs from our own Markdown. */
  public enum Quirk {
    MDX,
    /** Raw HTML skips the allow-list. */
    UNSAFE_HTML,
    /** A wikilink has its label first. */
    LABEL_FIRST,
    /** Its text is not its file's, since another tool's syntax was rewritten. */
    REWRITTEN,
    /** Its first lines may be front matter without any marks. */
    BARE_FRONT_MATTER
  }
}
