/** Internal. Decides where each page goes: its role, its address, its folder and its tags. */
@NullMarked
package com.spawnite.wiki.internal.graph.place;

import org.jspecify.annotations.NullMarked;
