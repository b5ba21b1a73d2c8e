/** Internal. What one page shows, as records. */
@NullMarked
package com.spawnite.wiki.internal.view;

import org.jspecify.annotations.NullMarked;
