package com.spawnite.wiki.internal.graph;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A link, seen from one of its ends.
 *
 * @param word the relation as the link has it, from either end
 * @param relation how it reads at this end
 * @param node the other end
 * @param values what is shown beside it
 */
public record Edge(
    @Nullable String word,
    Relation relation,
    EntryNode node,
    Map<String, @Nullable Object> values) {}
