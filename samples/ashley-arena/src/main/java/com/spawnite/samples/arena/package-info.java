/** Runs the arena with its wiki docked beside it. */
@NullMarked
package com.spawnite.samples.arena;

import org.jspecify.annotations.NullMarked;
