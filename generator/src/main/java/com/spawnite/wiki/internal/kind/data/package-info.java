/** Internal. Makes kinds of a game's data files, as {@code wiki.yml} declares them. */
@NullMarked
package com.spawnite.wiki.internal.kind.data;

import org.jspecify.annotations.NullMarked;
