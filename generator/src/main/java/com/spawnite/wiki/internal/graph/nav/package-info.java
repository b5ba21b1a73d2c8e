/** A manual's own navigation, and a reader for each file that can hold it. */
@NullMarked
package com.spawnite.wiki.internal.graph.nav;

import org.jspecify.annotations.NullMarked;
