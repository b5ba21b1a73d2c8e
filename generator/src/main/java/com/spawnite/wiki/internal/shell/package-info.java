/** What the command line and the Maven plugin share, beyond the public API. */
@NullMarked
package com.spawnite.wiki.internal.shell;

import org.jspecify.annotations.NullMarked;
