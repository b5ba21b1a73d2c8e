/** Internal. The widget that shows a map. */
@NullMarked
package com.spawnite.wiki.internal.widget.map;

import org.jspecify.annotations.NullMarked;
