/** Internal. The version of the product and of its formats. */
@NullMarked
package com.spawnite.wiki.internal.release;

import org.jspecify.annotations.NullMarked;
