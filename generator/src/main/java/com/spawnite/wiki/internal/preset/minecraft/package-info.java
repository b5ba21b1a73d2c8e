/** Internal. Minecraft mods and data packs. */
@NullMarked
package com.spawnite.wiki.internal.preset.minecraft;

import org.jspecify.annotations.NullMarked;
