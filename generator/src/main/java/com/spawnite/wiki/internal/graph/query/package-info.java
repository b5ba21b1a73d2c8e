/** Internal. Finds entries by the names that people write, and filters and sorts them. */
@NullMarked
package com.spawnite.wiki.internal.graph.query;

import org.jspecify.annotations.NullMarked;
