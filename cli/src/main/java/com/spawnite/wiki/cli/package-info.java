/** Internal. The commands: each turns its arguments into a request, and the result into output. */
@NullMarked
package com.spawnite.wiki.cli;

import org.jspecify.annotations.NullMarked;
