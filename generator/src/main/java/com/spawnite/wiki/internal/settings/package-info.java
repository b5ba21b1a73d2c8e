/** Internal. Reads {@code wiki.yml}. */
@NullMarked
package com.spawnite.wiki.internal.settings;

import org.jspecify.annotations.NullMarked;
