/** Internal. Hjson. */
@NullMarked
package com.spawnite.wiki.internal.format.hjson;

import org.jspecify.annotations.NullMarked;
