/** Internal. What surrounds every page: the templates, the bar, the sidebar and a game's slots. */
@NullMarked
package com.spawnite.wiki.internal.emit.html.frame;

import org.jspecify.annotations.NullMarked;
