/**
 * The stages of a build. Nothing in this package or under it is public API: it may change in any
 * release.
 */
@NullMarked
package com.spawnite.wiki.internal;

import org.jspecify.annotations.NullMarked;
