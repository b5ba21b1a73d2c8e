/** Internal. Runs the templates that make the bodies of a kind's pages. */
@NullMarked
package com.spawnite.wiki.internal.emit.template;

import org.jspecify.annotations.NullMarked;
