/** Internal. Turns a page's text into its title, sections, and HTML with typed holes. */
@NullMarked
package com.spawnite.wiki.internal.markdown;

import org.jspecify.annotations.NullMarked;
