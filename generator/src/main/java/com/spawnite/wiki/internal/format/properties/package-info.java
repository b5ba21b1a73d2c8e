/** Internal. Java's properties. */
@NullMarked
package com.spawnite.wiki.internal.format.properties;

import org.jspecify.annotations.NullMarked;
