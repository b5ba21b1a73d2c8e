/**
 * Internal. What an entry's page shows beside its prose: the infobox, and a section for each
 * relation.
 */
@NullMarked
package com.spawnite.wiki.internal.view.article;

import org.jspecify.annotations.NullMarked;
