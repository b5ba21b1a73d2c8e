/** Internal. The widget that shows a tree. */
@NullMarked
package com.spawnite.wiki.internal.widget.tree;

import org.jspecify.annotations.NullMarked;
