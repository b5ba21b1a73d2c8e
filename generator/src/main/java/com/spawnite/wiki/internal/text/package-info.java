/** Internal. Words, messages, and escaping for HTML and Markdown. */
@NullMarked
package com.spawnite.wiki.internal.text;

import org.jspecify.annotations.NullMarked;
