/** Internal. Resolves links: those between entries, and those in the text of pages. */
@NullMarked
package com.spawnite.wiki.internal.graph.link;

import org.jspecify.annotations.NullMarked;
