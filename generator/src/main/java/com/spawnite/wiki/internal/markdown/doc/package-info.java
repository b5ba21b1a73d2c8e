/** Internal. Makes pages of what the Java reader found. */
@NullMarked
package com.spawnite.wiki.internal.markdown.doc;

import org.jspecify.annotations.NullMarked;
