/** Internal. The engine's thirteen kinds, and the registries that they list. */
@NullMarked
package com.spawnite.wiki.internal.kind.builtin;

import org.jspecify.annotations.NullMarked;
