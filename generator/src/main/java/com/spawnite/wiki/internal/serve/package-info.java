/** The dev server: watches the input, keeps the last good site, and answers the browser. */
@NullMarked
package com.spawnite.wiki.internal.serve;

import org.jspecify.annotations.NullMarked;
