/** Internal. Results in words, alike for the goals and the commands. */
@NullMarked
package com.spawnite.wiki.internal.report;

import org.jspecify.annotations.NullMarked;
