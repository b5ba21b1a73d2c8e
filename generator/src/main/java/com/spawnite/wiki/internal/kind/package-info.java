/** Internal. Turns registries, dumps, data files and Java kinds into one catalog of entries. */
@NullMarked
package com.spawnite.wiki.internal.kind;

import org.jspecify.annotations.NullMarked;
