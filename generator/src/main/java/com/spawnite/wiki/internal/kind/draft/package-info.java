/** Internal. Entries as each source lists them, before they are merged and linked. */
@NullMarked
package com.spawnite.wiki.internal.kind.draft;

import org.jspecify.annotations.NullMarked;
