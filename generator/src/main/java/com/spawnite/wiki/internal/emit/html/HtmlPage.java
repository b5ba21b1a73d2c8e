package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.view.page.Subject;
import java.util.function.Supplier;

/** One page of the site, which is rendered when it is asked for. */
record HtmlPage(Subject subject, Supplier<String> html) {}
