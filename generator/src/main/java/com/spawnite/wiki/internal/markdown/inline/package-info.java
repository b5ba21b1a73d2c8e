/**
 * Internal. A block's text as a flat list of inlines, with one extension for each syntax. It takes
 * the place of flexmark's inline parser, which recurses, is superlinear on unclosed links, and
 * follows an older CommonMark.
 */
@NullMarked
package com.spawnite.wiki.internal.markdown.inline;

import org.jspecify.annotations.NullMarked;
