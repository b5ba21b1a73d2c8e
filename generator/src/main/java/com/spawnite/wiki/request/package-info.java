/** What to make a wiki from. */
@NullMarked
package com.spawnite.wiki.request;

import org.jspecify.annotations.NullMarked;
