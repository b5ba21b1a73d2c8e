/** Internal. The built-in kinds, and the registries that they list. */
@NullMarked
package com.spawnite.wiki.internal.kind.builtin;

import org.jspecify.annotations.NullMarked;
