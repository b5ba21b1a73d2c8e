/** Internal. Runs the stages in order, from a request to a checked wiki. */
@NullMarked
package com.spawnite.wiki.internal.pipeline;

import org.jspecify.annotations.NullMarked;
