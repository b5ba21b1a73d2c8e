/** Internal. The design tokens, which feed the styles, the map and Mermaid. */
@NullMarked
package com.spawnite.wiki.internal.view.theme;

import org.jspecify.annotations.NullMarked;
