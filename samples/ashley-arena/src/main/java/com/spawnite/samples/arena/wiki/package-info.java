/** The arena as the wiki sees it: a world, and the kinds that list it. */
@NullMarked
package com.spawnite.samples.arena.wiki;

import org.jspecify.annotations.NullMarked;
