/**
 * What a game or an engine links at run time: the model, kinds, and bundles. Needs only the JDK.
 */
@NullMarked
package com.spawnite.wiki.api;

import org.jspecify.annotations.NullMarked;
