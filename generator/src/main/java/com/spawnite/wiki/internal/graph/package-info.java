/**
 * Internal. Joins entries and pages into one wiki: parts, backlinks, tiers, addresses and links.
 */
@NullMarked
package com.spawnite.wiki.internal.graph;

import org.jspecify.annotations.NullMarked;
