/** Internal. Turns bytes into trees with positions, from folders and jars alike. */
@NullMarked
package com.spawnite.wiki.internal.read;

import org.jspecify.annotations.NullMarked;
