/**
 * Internal. Distinct types for source paths, routes and output paths, and names that are safe
 * anywhere.
 */
@NullMarked
package com.spawnite.wiki.internal.path;

import org.jspecify.annotations.NullMarked;
