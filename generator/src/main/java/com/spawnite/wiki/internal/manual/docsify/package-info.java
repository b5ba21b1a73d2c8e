/** Internal. docsify. */
@NullMarked
package com.spawnite.wiki.internal.manual.docsify;

import org.jspecify.annotations.NullMarked;
