/** Internal. Comparison tables as HTML, with their further pages and their data. */
@NullMarked
package com.spawnite.wiki.internal.emit.html.table;

import org.jspecify.annotations.NullMarked;
