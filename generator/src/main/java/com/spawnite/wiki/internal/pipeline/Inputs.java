package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.kind.Catalog;
import java.util.List;
import java.util.function.Function;

/**
 * The second stage: the entries and the pages of a project, not yet linked.
 *
 * @param languages the first language, and the others that are wanted
 */
record Inputs(
    Project project,
    List<String> languages,
    Function<String, Catalog> catalogs,
    PageReader pages) {}
