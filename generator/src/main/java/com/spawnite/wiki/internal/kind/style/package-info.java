/** Internal. Who a site is for, and how {@code wiki.yml} says that each kind reads. */
@NullMarked
package com.spawnite.wiki.internal.kind.style;

import org.jspecify.annotations.NullMarked;
