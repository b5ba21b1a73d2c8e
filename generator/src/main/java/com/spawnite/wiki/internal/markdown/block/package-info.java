/** Internal. A page's blocks: flexmark's block parser, and one extension for each syntax. */
@NullMarked
package com.spawnite.wiki.internal.markdown.block;

import org.jspecify.annotations.NullMarked;
