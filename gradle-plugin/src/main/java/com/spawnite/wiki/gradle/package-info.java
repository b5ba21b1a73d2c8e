/** The Gradle plugin, which turns a project into a job as the Maven plugin does. */
@NullMarked
package com.spawnite.wiki.gradle;

import org.jspecify.annotations.NullMarked;
