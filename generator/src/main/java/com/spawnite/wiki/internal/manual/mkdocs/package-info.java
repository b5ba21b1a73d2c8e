/** Internal. MkDocs and its plugins for navigation. */
@NullMarked
package com.spawnite.wiki.internal.manual.mkdocs;

import org.jspecify.annotations.NullMarked;
