/** Internal. The expressions of {@code wiki.yml}: Pebble's syntax, run on plain values. */
@NullMarked
package com.spawnite.wiki.internal.expression;

import org.jspecify.annotations.NullMarked;
