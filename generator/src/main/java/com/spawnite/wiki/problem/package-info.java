/** What is wrong with the input, where, and what to do about it. */
@NullMarked
package com.spawnite.wiki.problem;

import org.jspecify.annotations.NullMarked;
