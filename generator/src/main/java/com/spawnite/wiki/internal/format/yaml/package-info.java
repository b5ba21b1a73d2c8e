/** Internal. YAML. */
@NullMarked
package com.spawnite.wiki.internal.format.yaml;

import org.jspecify.annotations.NullMarked;
