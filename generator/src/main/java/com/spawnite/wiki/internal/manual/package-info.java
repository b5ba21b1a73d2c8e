/** Internal. The tools that a manual may have been written for. */
@NullMarked
package com.spawnite.wiki.internal.manual;

import org.jspecify.annotations.NullMarked;
