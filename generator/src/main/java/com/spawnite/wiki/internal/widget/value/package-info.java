/** Internal. The widget that shows a live value. */
@NullMarked
package com.spawnite.wiki.internal.widget.value;

import org.jspecify.annotations.NullMarked;
