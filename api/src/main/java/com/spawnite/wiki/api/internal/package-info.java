/** What the bundle's server and the dev server share. Not for users: it may change at any time. */
@NullMarked
package com.spawnite.wiki.api.internal;

import org.jspecify.annotations.NullMarked;
