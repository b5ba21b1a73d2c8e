/** Internal. Problem codes and limits, and the collector of one run's problems. */
@NullMarked
package com.spawnite.wiki.internal.problem;

import org.jspecify.annotations.NullMarked;
