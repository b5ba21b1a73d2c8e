/** Internal. Reads each data format into plain values that know their lines. */
@NullMarked
package com.spawnite.wiki.internal.format;

import org.jspecify.annotations.NullMarked;
