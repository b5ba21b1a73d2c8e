/** Internal. Starlight. */
@NullMarked
package com.spawnite.wiki.internal.manual.starlight;

import org.jspecify.annotations.NullMarked;
