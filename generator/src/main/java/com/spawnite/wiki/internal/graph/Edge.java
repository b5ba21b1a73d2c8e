package com.spawnite.wiki.internal.graph;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A link, seen from one of its ends.
 *
 * @param relation the word as the link has it, from either end
 * @param heading the title of its group at this end: {@code Changes}, {@code Refers to}, {@code
 *     Changed by}
 * @param node the other end
 * @param values what is shown beside it
 */
public record Edge(
    @Nullable String relation,
    String heading,
    EntryNode node,
    Map<String, @Nullable Object> values) {}
