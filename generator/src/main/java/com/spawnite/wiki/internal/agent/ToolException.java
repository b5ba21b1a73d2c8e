package com.spawnite.wiki.internal.agent;

/** A call that cannot be answered. Its message tells the caller what to do instead. */
public final class ToolException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  ToolException(String message) {
    super(message, null, false, false);
  }
}
