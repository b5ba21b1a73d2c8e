/** Internal. The presets in our own jar. */
@NullMarked
package com.spawnite.wiki.internal.preset;

import org.jspecify.annotations.NullMarked;
