/** Internal. The files of a folder or a jar, and what they were like when they were read. */
@NullMarked
package com.spawnite.wiki.internal.files;

import org.jspecify.annotations.NullMarked;
