package com.spawnite.wiki.internal.graph;

import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.problem.Place;

/**
 * An address that forwards.
 *
 * @param from the file that forwards, from its language's folder
 * @param isAsked whether the author asked for this very one, which must then be possible
 */
public record Redirect(OutputPath from, Target to, Place place, boolean isAsked) {}
