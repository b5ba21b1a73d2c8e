/** Internal. The small pieces of syntax that blocks and inlines share, and a page's source. */
@NullMarked
package com.spawnite.wiki.internal.markdown.scan;

import org.jspecify.annotations.NullMarked;
