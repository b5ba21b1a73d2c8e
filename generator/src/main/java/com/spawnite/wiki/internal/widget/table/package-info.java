/** Internal. The widget that shows a table. */
@NullMarked
package com.spawnite.wiki.internal.widget.table;

import org.jspecify.annotations.NullMarked;
