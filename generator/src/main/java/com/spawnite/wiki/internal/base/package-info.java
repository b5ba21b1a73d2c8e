/** Internal. Small tools that every stage uses: problems, plain values, words and threads. */
@NullMarked
package com.spawnite.wiki.internal.base;

import org.jspecify.annotations.NullMarked;
