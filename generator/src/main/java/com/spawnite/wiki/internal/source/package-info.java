/** Internal. The game and each of its engines, as a build sees them. */
@NullMarked
package com.spawnite.wiki.internal.source;

import org.jspecify.annotations.NullMarked;
