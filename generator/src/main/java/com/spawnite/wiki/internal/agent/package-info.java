/** Internal. The wiki for scripts and agents: the query, and what the MCP server's tools do. */
@NullMarked
package com.spawnite.wiki.internal.agent;

import org.jspecify.annotations.NullMarked;
