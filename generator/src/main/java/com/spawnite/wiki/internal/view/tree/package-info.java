/** Lays out trees, such as that of a game's technologies. */
@NullMarked
package com.spawnite.wiki.internal.view.tree;

import org.jspecify.annotations.NullMarked;
