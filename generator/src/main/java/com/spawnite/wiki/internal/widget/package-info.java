/** Internal. What a page can quote from the wiki's data. */
@NullMarked
package com.spawnite.wiki.internal.widget;

import org.jspecify.annotations.NullMarked;
