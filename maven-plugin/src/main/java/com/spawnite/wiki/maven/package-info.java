/** Internal. The goals: each turns its parameters into a request, and problems into log lines. */
@NullMarked
package com.spawnite.wiki.maven;

import org.jspecify.annotations.NullMarked;
