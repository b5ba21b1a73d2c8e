/** Internal. The model of a whole wiki, and the builder that runs the passes which fill it. */
@NullMarked
package com.spawnite.wiki.internal.graph;

import org.jspecify.annotations.NullMarked;
