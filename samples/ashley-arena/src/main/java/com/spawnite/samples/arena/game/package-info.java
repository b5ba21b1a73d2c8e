/** The simulation. It knows nothing of the wiki, and draws nothing. */
@NullMarked
package com.spawnite.samples.arena.game;

import org.jspecify.annotations.NullMarked;
