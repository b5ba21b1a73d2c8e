/** Internal. Plain values, the one form that data has once it is read, and their JSON. */
@NullMarked
package com.spawnite.wiki.internal.value;

import org.jspecify.annotations.NullMarked;
