/** Internal. Work on several threads. */
@NullMarked
package com.spawnite.wiki.internal.concurrent;

import org.jspecify.annotations.NullMarked;
