/** Internal. Docusaurus. */
@NullMarked
package com.spawnite.wiki.internal.manual.docusaurus;

import org.jspecify.annotations.NullMarked;
