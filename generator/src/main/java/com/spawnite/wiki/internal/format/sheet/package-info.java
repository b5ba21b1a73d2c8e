/** Internal. CSV, and the rules that make records of any sheet's rows. */
@NullMarked
package com.spawnite.wiki.internal.format.sheet;

import org.jspecify.annotations.NullMarked;
