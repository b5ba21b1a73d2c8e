/** Internal. mdBook and GitBook. */
@NullMarked
package com.spawnite.wiki.internal.manual.mdbook;

import org.jspecify.annotations.NullMarked;
