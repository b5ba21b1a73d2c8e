/** Internal. Compares two versions of a wiki, and writes the result as patch notes. */
@NullMarked
package com.spawnite.wiki.internal.diff;

import org.jspecify.annotations.NullMarked;
