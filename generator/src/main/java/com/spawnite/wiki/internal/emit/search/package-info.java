/** Internal. The search index, and the same search in Java. */
@NullMarked
package com.spawnite.wiki.internal.emit.search;

import org.jspecify.annotations.NullMarked;
