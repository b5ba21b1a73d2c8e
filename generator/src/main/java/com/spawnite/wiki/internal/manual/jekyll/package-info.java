/** Internal. Jekyll. */
@NullMarked
package com.spawnite.wiki.internal.manual.jekyll;

import org.jspecify.annotations.NullMarked;
