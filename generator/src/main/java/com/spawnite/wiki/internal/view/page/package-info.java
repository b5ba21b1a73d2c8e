/** Internal. The parts of a page below its map: header, cards, lists and navigation. */
@NullMarked
package com.spawnite.wiki.internal.view.page;

import org.jspecify.annotations.NullMarked;
