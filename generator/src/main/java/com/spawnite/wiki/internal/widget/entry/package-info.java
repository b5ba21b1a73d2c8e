/** Internal. The widget that links to an entry. */
@NullMarked
package com.spawnite.wiki.internal.widget.entry;

import org.jspecify.annotations.NullMarked;
