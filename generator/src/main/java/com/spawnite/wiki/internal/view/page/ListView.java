package com.spawnite.wiki.internal.view.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page that holds only a list.
 *
 * @param tiles the start of a folder's or a tag's list
 * @param part one page of a long list, in their place
 */
public record ListView(List<NavItem> crumbs, @Nullable TileList tiles, LongList.@Nullable Page part)
    implements PageView {}
