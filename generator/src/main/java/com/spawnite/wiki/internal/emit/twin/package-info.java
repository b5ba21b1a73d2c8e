/** Internal. The wiki as Markdown, for agents and for {@code grep}. */
@NullMarked
package com.spawnite.wiki.internal.emit.twin;

import org.jspecify.annotations.NullMarked;
