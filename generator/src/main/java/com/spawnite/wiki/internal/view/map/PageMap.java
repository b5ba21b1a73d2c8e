package com.spawnite.wiki.internal.view.map;

import java.util.List;

/**
 * The map of the home, a kind or an entry.
 *
 * @param chain the centre's two nearest ancestors, the nearest last
 */
public record PageMap(List<MapNode> chain, MapNode centre, List<MapGroup> groups) {}
