/** Builds, bundles and checks a wiki: a request in, a result and its problems out. */
@NullMarked
package com.spawnite.wiki;

import org.jspecify.annotations.NullMarked;
