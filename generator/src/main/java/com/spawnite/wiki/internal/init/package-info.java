/** Internal. Writes a first {@code wiki.yml} from what a game's data files suggest. */
@NullMarked
package com.spawnite.wiki.internal.init;

import org.jspecify.annotations.NullMarked;
