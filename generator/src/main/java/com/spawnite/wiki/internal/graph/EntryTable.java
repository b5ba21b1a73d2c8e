package com.spawnite.wiki.internal.graph;

import java.util.List;

/** Entries already filtered and sorted, and the dotted paths of the columns asked for, if any. */
public record EntryTable(KindNode kind, List<EntryNode> rows, List<String> columns) {}
