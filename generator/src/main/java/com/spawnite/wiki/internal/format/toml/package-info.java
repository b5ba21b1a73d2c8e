/** Internal. TOML. */
@NullMarked
package com.spawnite.wiki.internal.format.toml;

import org.jspecify.annotations.NullMarked;
