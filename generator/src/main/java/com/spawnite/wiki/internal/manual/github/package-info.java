/** Internal. GitHub's wikis. */
@NullMarked
package com.spawnite.wiki.internal.manual.github;

import org.jspecify.annotations.NullMarked;
