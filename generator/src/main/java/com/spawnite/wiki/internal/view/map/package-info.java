/** Internal. The map as one model, and the diagrams that are written in Mermaid's language. */
@NullMarked
package com.spawnite.wiki.internal.view.map;

import org.jspecify.annotations.NullMarked;
