/** Internal. JSON, JSON5 and JSON Lines. */
@NullMarked
package com.spawnite.wiki.internal.format.json;

import org.jspecify.annotations.NullMarked;
