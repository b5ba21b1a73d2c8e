/** Internal. Reads Java source with the JDK's compiler, for the API reference and for kinds. */
@NullMarked
package com.spawnite.wiki.internal.java;

import org.jspecify.annotations.NullMarked;
