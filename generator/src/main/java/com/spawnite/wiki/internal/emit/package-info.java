/** Internal. Turns views into files: HTML, the search index, JSON and Markdown twins. */
@NullMarked
package com.spawnite.wiki.internal.emit;

import org.jspecify.annotations.NullMarked;
