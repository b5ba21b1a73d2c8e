/** Internal. Comparison tables: which columns they have, and what each cell shows. */
@NullMarked
package com.spawnite.wiki.internal.view.table;

import org.jspecify.annotations.NullMarked;
