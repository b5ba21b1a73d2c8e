/**
 * Internal. The only code that writes: into a folder or a jar, and never over other people's files.
 */
@NullMarked
package com.spawnite.wiki.internal.output;

import org.jspecify.annotations.NullMarked;
