/** Internal. XML. */
@NullMarked
package com.spawnite.wiki.internal.format.xml;

import org.jspecify.annotations.NullMarked;
