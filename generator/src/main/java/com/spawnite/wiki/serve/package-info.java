/** The dev server, for a command line, a build tool or a running game to start. */
@NullMarked
package com.spawnite.wiki.serve;

import org.jspecify.annotations.NullMarked;
