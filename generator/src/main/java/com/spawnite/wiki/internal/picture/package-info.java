/** Internal. Pictures: their paths, their parts and their pixels. */
@NullMarked
package com.spawnite.wiki.internal.picture;

import org.jspecify.annotations.NullMarked;
