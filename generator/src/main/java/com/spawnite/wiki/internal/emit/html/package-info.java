/** Internal. The site's pages, styles and scripts. */
@NullMarked
package com.spawnite.wiki.internal.emit.html;

import org.jspecify.annotations.NullMarked;
