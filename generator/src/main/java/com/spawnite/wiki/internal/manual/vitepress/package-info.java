/** Internal. VitePress. */
@NullMarked
package com.spawnite.wiki.internal.manual.vitepress;

import org.jspecify.annotations.NullMarked;
